import { bit } from '#core/bits'
import type { Random } from '#core/random'
import { isItem, type Card } from '../case'
import { shortcutPicks } from '../shortcuts'
import type { Frame } from '../solver/frame'
import { readBack, takenAsGenuine, takenLiterally, type Readings } from '../solver/readings'
import { canBeGuilty, caughtLiars, theoriesOf } from '../solver/theories'
import { MECHANIC_IDS, type Setting } from '../terms'
import { drawEvening, type Evening, type Roles } from './evening'
import { addGossip, ruleOut } from './sightings'
import { tellLie, tellTruth, type Lie } from './testimony'
import { accusation, mistimedSighting, vagueSighting } from './twists'

/** What is settled before a run of drafts, so that rejecting some of them cannot skew it. */
export interface DraftPlan {
  asked: Readings
  roles: Roles
  /** By speaker, for the culprit and each innocent liar. */
  lies: Map<number, Lie>
  culpritIsAccused: boolean
  /** Drafts in which a shortcut names the culprit alone are thrown away. */
  hidesGiveaways: boolean
}

/**
 * One attempt at a case in this house. It draws true walks and their logs, has everyone account for each window, and
 * adds true sightings until every rival theory fails. The draft is kept only if the solver's readings match the
 * profile. A failure gives the setting that it did not meet.
 */
export function draft(random: Random, frame: Frame, plan: DraftPlan): Card[] | Setting {
  const evening = drawEvening(random, frame, plan.roles, plan.asked.deviceGaps)
  if (!evening) return 'redHerrings'
  return (
    takeStatements(random, evening, plan) ??
    addAccusations(random, evening, plan) ??
    closeCase(random, evening, plan) ??
    review(evening, plan) ??
    evening.cards
  )
}

function takeStatements(random: Random, evening: Evening, { asked, lies }: DraftPlan): Setting | undefined {
  for (const [speaker, lie] of lies) {
    const account = tellLie(random, evening, speaker, lie)
    if (!account) return speaker === evening.culprit ? 'signal' : 'innocentLiars'
    evening.cards.push(...account)
  }
  for (const speaker of evening.honest) evening.cards.push(...tellTruth(random, evening, speaker, asked))
  return undefined
}

function addAccusations(
  random: Random,
  evening: Evening,
  { asked, culpritIsAccused }: DraftPlan,
): Setting | undefined {
  if (!asked.competingNarrative) return undefined
  const { cards, culprit, liars, honest, herrings } = evening
  const slanderers = asked.false_alibi || liars.length === 0 ? [culprit, ...liars] : liars
  const slander = accusation(random, evening, slanderers, random.pick(herrings))
  if (!slander) return 'competingNarrative'
  cards.push(slander)
  if (!culpritIsAccused) return undefined
  const witnesses = [...liars, ...honest].filter((person) => person !== slander.by)
  const charge = accusation(random, evening, witnesses, culprit)
  if (!charge) return 'competingNarrative'
  cards.push(charge)
  return undefined
}

/** Rules out every other suspect, every account with fewer liars, and every account that does without a twist. */
function closeCase(random: Random, evening: Evening, { asked }: DraftPlan): Setting | undefined {
  const { frame, cards, culprit, herrings, framed } = evening
  const most = asked.innocentLiars
  const mistimed = asked.unreliable_witness ? mistimedSighting(random, evening) : undefined
  if (mistimed) cards.push(mistimed, ...vagueSighting(random, evening))
  const planted = cards.filter(isItem).find(({ owner }) => owner === framed)
  const caught = caughtLiars(frame, cards)
  const rulesOut = (suspect: number, liars: number, reading?: Card) =>
    theoriesOf(frame, suspect, liars, caught).every((theory) => ruleOut(random, evening, { theory, reading }))

  if (!rulesOut(culprit, most - 1)) return 'innocentLiars'
  if (!herrings.every((herring) => rulesOut(herring, most))) return 'redHerrings'
  if (mistimed && !rulesOut(culprit, most, takenLiterally(mistimed))) return 'unreliable_witness'
  if (planted && !rulesOut(culprit, most, takenAsGenuine(planted))) return 'planted_evidence'
  addGossip(random, evening, herrings.length > 1 ? random.int(1, herrings.length + 1) : 0)
  return undefined
}

/** Reads the draft back as the solver will. */
function review({ frame, cards, culprit, herrings }: Evening, { asked }: DraftPlan): Setting | undefined {
  const most = asked.innocentLiars
  if (herrings.length > 0 && asked.signal !== 'scene_presence') {
    // The lie must matter: were the culprit silent, someone else could be guilty.
    const rest = cards.filter((card) => card.kind !== 'statement' || card.by !== culprit)
    if (!herrings.some((herring) => canBeGuilty(frame, rest, herring, most))) return 'signal'
  }
  const found = readBack(frame, cards, culprit, most)
  return (['signal', 'slip', ...MECHANIC_IDS] as const).find((setting) => found[setting] !== asked[setting])
}

/** Whether a shortcut that another draft might escape names the culprit alone. */
export function hasGiveaway(frame: Frame, cards: readonly Card[], { culprit, liars }: Roles): boolean {
  const { caught, leastMentioned, namesCompanion, noTrustedAlibi } = shortcutPicks(frame, cards)
  const avoidable = [leastMentioned, namesCompanion, noTrustedAlibi, ...(liars.length > 0 ? [caught] : [])]
  return avoidable.includes(bit(culprit))
}
