import { seededRandom, type Random } from '#core/random'
import { fail, ok, type Problem, type Result } from '#core/result'
import { compareText, count } from '#core/text'
import type { Card, Case } from '../case'
import { directorOf, signalForSeed, type SignalConfig } from '../director'
import { DEFAULT_CULPRIT_ITEM_CHANCE, type MysteryModel, type Profile } from '../model'
import { conflictIn } from '../profiles'
import { frameOf } from '../solver/frame'
import type { Readings } from '../solver/readings'
import { readingsFor, showReading } from '../solver/tier'
import { SETTINGS, type Setting, type Tier } from '../terms'
import { draft, hasGiveaway, type DraftPlan } from './draft'
import { drawRoles } from './evening'
import { drawHouse, drawNames } from './setup'
import type { Lie } from './testimony'

const CULPRIT_ACCUSED_CHANCE = 0.55
/** Some profiles cannot avoid a giveaway. They still get a case, and the balance test shows what wins. */
const MAX_GIVEAWAY_DRAFTS = 12
/** In an unusual profile the roles themselves can be a dead end, as when the only liar is the only one to accuse. */
const DRAFTS_A_PLAN = 300

export interface GenerateOptions {
  model: MysteryModel
  tier: Tier
  /** The director's for that tier, unless one is given. */
  signalConfig?: SignalConfig
}

interface GeneratedCase {
  case: Case
  culprit: number
}

/** A case with exactly one possible culprit, whose evidence shows every setting of the tier's profile. */
export function generateValidatedCase(seed: number, options: GenerateOptions): Result<GeneratedCase> {
  const { model, tier } = options
  const director = directorOf(model, tier)
  const asked = readingsFor(
    director.profile,
    signalForSeed(seed, options.signalConfig ?? director.getSignalConfig()),
  )
  const place = `tier ${tier} (${director.profile.name})`
  const conflict = conflictIn(director.profile)
  if (conflict) return fail({ place, ...conflict })

  const random = seededRandom('mystery', tier, seed)
  const names = drawNames(random)
  const people = names.cast.map((_, person) => person)
  let plan = drawPlan(random, people, director.profile, asked)
  const faults = new Set<Setting>()
  let giveaways = 0
  for (let drafts = 0; drafts < model.draftBudget; drafts++) {
    if (drafts > 0 && drafts % DRAFTS_A_PLAN === 0) plan = drawPlan(random, people, director.profile, asked)
    const setup = { ...names, ...drawHouse(random) }
    const cards = draft(random, frameOf(setup), plan)
    if (typeof cards === 'string') faults.add(cards)
    else if (
      plan.hidesGiveaways &&
      giveaways < MAX_GIVEAWAY_DRAFTS &&
      hasGiveaway(frameOf(setup), cards, plan.roles)
    )
      giveaways++
    else {
      const maxInnocentLiars = asked.innocentLiars as Case['maxInnocentLiars']
      const mystery: Case = { version: 1, ...setup, maxInnocentLiars, evidence: numbered(cards) }
      return ok({ case: mystery, culprit: plan.roles.culprit })
    }
  }
  return fail({ place, ...blame(faults, asked, model.draftBudget) })
}

function drawPlan(random: Random, people: number[], profile: Profile, asked: Readings): DraftPlan {
  const { culpritItemChance = DEFAULT_CULPRIT_ITEM_CHANCE } = profile
  const roles = drawRoles(random, people, asked, culpritItemChance / 100)
  const lie = { slip: profile.selfContradiction, withCompanion: asked.false_alibi }
  const lies = new Map<number, Lie>([[roles.culprit, { ...lie, signal: asked.signal }]])
  const hidesGiveaways = profile.shortcutLimit < 100
  // Innocent liars are caught out in the same ways as this tier's culprits, and a caught culprit may need company.
  const mix = { distribution: profile.signalDistribution, preferredType: profile.signalType }
  roles.liars.forEach((liar, at) => {
    const signal = signalForSeed(random.int(0, 2 ** 30), mix)
    const covers = hidesGiveaways && at === 0 && signal === 'scene_presence'
    lies.set(liar, { ...lie, signal: covers ? asked.signal : signal })
  })
  return { asked, roles, lies, hidesGiveaways, culpritIsAccused: random.chance(CULPRIT_ACCUSED_CHANCE) }
}

/** Sorted by content alone, so that a card's number says nothing of why it was written. */
function numbered(cards: readonly Card[]): Card[] {
  const keyed = cards.map((card) => {
    if (card.kind === 'item') return { card, key: `2${card.owner}` }
    const who = card.who.sort((a, b) => a - b).join('')
    const key =
      card.kind === 'log' ? `0${card.window}${card.room}` : `1${card.by}${card.window}${card.room}${who}`
    return { card, key }
  })
  keyed.sort((a, b) => compareText(a.key, b.key))
  // In place: copies would get shapes of their own, and slow the solver's inner loop.
  return keyed.map(({ card }, at) => Object.assign(card, { id: at + 1 }))
}

function blame(faults: Set<Setting>, asked: Readings, budget: number): Problem {
  // Drafts meet the checks in order, so the last check that any of them reached is the one that none passed.
  const fault = CHECK_ORDER.findLast((check) => faults.has(check)) ?? 'redHerrings'
  const setting = `${SETTINGS[fault].label} (${showReading(asked, fault)})`
  return {
    cause: `No case was found in ${count(budget, 'draft')}. The setting at fault is ${setting}`,
    fix: `Change ${PROFILE_FIELDS[fault]}, or the settings that it depends on.`,
  }
}

const PROFILE_FIELDS: Record<Setting, string> = {
  deviceGaps: 'deviceCoverage',
  redHerrings: 'redHerrings',
  innocentLiars: 'innocentLiars',
  false_alibi: 'twistRules',
  unreliable_witness: 'twistRules',
  planted_evidence: 'twistRules',
  slip: 'selfContradiction',
  signal: 'signalDistribution',
  competingNarrative: 'competingNarratives',
}

const CHECK_ORDER = Object.keys(PROFILE_FIELDS) as Setting[]
