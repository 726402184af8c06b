import { isJsonObject } from '#core/json'
import { fail, ok, type Problem, type Result } from '#core/result'
import { parseWith } from '#core/schema'
import { CASE_LIMITS, caseSchema, type Card, type Case } from './case'

const MAX_PROBLEMS = 20

/** Checks a case whole. A problem with a card names that card. */
export function parseCase(content: unknown): Result<Case> {
  const cards: unknown[] = isJsonObject(content) && Array.isArray(content.evidence) ? content.evidence : []
  if (cards.length > CASE_LIMITS.cards) {
    return fail({ place: 'evidence', cause: `A case has at most ${CASE_LIMITS.cards} cards` })
  }
  const parsed = parseWith(caseSchema, content)
  const problems = parsed.ok ? referenceProblems(parsed.value) : parsed.problems
  if (parsed.ok && problems.length === 0) return ok(parsed.value)
  return fail(problems.slice(0, MAX_PROBLEMS).map((problem) => namingCard(problem, cards)))
}

function namingCard(problem: Problem, cards: readonly unknown[]): Problem {
  const at = /^evidence\[(\d+)\]/.exec(problem.place ?? '')?.[1]
  const card = at === undefined ? undefined : cards[Number(at)]
  const id = isJsonObject(card) ? card.id : undefined
  if (typeof id !== 'string' && typeof id !== 'number') return problem
  return { ...problem, place: `card ${String(id).slice(0, CASE_LIMITS.nameLength)} (${problem.place})` }
}

function referenceProblems(mystery: Case): Problem[] {
  const problems: Problem[] = []
  const within =
    (noun: string, { length }: string[]) =>
    (place: string, index: number) => {
      if (index >= length)
        problems.push({ place, cause: `There is no ${noun} ${index}`, fix: `Use 0 to ${length - 1}.` })
    }
  const person = within('person', mystery.cast)
  const room = within('room', mystery.rooms)
  const time = within('window', mystery.windows)

  mystery.doors.forEach((door, at) => door.forEach((side) => room(`doors[${at}]`, side)))
  room('crime.room', mystery.crime.room)
  time('crime.window', mystery.crime.window)
  mystery.evidence.forEach((card, at) => {
    const place = `evidence[${at}]`
    if (card.kind === 'item') {
      person(`${place}.owner`, card.owner)
      room(`${place}.keptIn`, card.keptIn)
    } else {
      if (card.kind === 'statement') person(`${place}.by`, card.by)
      for (const named of new Set(card.who)) person(`${place}.who`, named)
      room(`${place}.room`, card.room)
      time(`${place}.window`, card.window)
    }
    const repeat = repeatIn(card, mystery.evidence.slice(0, at))
    if (repeat) problems.push({ place, cause: repeat })
  })
  return problems
}

function repeatIn(card: Card, earlier: readonly Card[]): string | undefined {
  if (earlier.some(({ id }) => String(id) === String(card.id))) return 'An earlier card has the same id'
  if (card.kind !== 'item')
    return new Set(card.who).size < card.who.length ? 'It names a person twice' : undefined
  const twin = earlier.find((other) => other.kind === 'item' && other.owner === card.owner)
  return twin && `An owner has at most one item, and card ${twin.id} has the same owner`
}
