import { isLog, isStatement, type Case, type Log, type Statement } from './case'
import type { Step } from './solver/proof'

/** What the cards say about one person in one window. */
export function whereabouts({ evidence }: Case, person: number, window: number) {
  const naming = (card: Log | Statement) => card.window === window && card.who.includes(person)
  const statements = evidence.filter(isStatement).filter(naming)
  return {
    log: evidence.filter(isLog).find(naming),
    claims: statements.filter(({ by }) => by === person),
    sightings: statements.filter(({ by }) => by !== person),
  }
}

export function sensorRooms({ evidence }: Case): number[] {
  return [...new Set(evidence.filter(isLog).map(({ room }) => room))].sort((a, b) => a - b)
}

/** A person drawn in a room. */
export interface Token {
  person: number
  room: number
  /** Known for sure, only said or supposed, or known not to be there. */
  kind: 'sure' | 'said' | 'absent'
  /** Present on a trail, whose tokens belong to different windows. */
  window?: number
}

/** Everyone in one window: where the logs have them, or else where `guess` does. */
export function snapshot(mystery: Case, window: number, guess: (person: number) => number[]): Token[] {
  return mystery.cast.flatMap((_, person): Token[] => {
    const { log } = whereabouts(mystery, person, window)
    return log
      ? [{ person, room: log.room, kind: 'sure' }]
      : guess(person).map((room) => ({ person, room, kind: 'said' }))
  })
}

/** One window as a step sees it: by its account if it has one, or else by what each person claims. */
export function snapshotAt(mystery: Case, window: number, { account }: Pick<Step, 'account'>): Token[] {
  if (account) return account.walks.map((walk, person) => ({ person, room: walk[window]!, kind: 'sure' }))
  const claimed = (person: number) => whereabouts(mystery, person, window).claims.map(({ room }) => room)
  return snapshot(mystery, window, (person) => [...new Set(claimed(person))])
}

/** Where a step's cards put its subject, in order of time. A step with no such subject has no trail. */
export function trailOf(
  { evidence, crime }: Case,
  { subject, supposed, restsOnCrime, cards, account }: Step,
): Token[] {
  if (subject === undefined || account) return []
  const tokens = evidence.flatMap((card): Token[] => {
    if (card.kind === 'item' || !cards.includes(card.id)) return []
    const kind = card.kind === 'statement' ? 'said' : card.who.includes(subject) ? 'sure' : 'absent'
    return [{ person: subject, room: card.room, window: card.window, kind }]
  })
  if (restsOnCrime && supposed !== undefined)
    tokens.push({ person: supposed, room: crime.room, window: crime.window, kind: 'said' })
  return tokens.sort((a, b) => a.window! - b.window!)
}
