import type { Gate, Generated } from '#core/game'
import { hashOf } from '#core/hash'
import { seededRandom, type Random } from '#core/random'
import { fail, ok, type Problem, type Result } from '#core/result'
import { MAX_SCORE } from '#core/scoring'
import { count, list, slug } from '#core/text'
import { buildPack } from '../build'
import { generatorSettingsOf, settingsOf, type LevelModel } from '../model'
import type { Pack } from '../pack'
import { levelScoring } from '../scoring'
import { MECHANICS, TIERS, type Mechanic } from '../terms'
import { firstDesign, revised, type Palette } from './design'
import { evaluateDesign, type DraftCriteria, type Draft } from './draft'
import { furnish } from './furnish'
import { outlineOf, type Outline } from './outline'

export interface LevelRequest {
  tier: string
  seed: string
  /** Mechanics that the level must really need. With none, the seed chooses one. */
  mechanics?: readonly Mechanic[]
  /** Its solution may use no other mechanic. */
  only?: boolean
  /** It may have tunnels, which the game has no key for. Naming `tunnel` among the mechanics asks for them too. */
  tunnels?: boolean
  /** Levels that it must not nearly duplicate. */
  library?: readonly Outline[]
}

export interface GeneratedLevel extends Generated {
  content: Pack
  /** The mechanics that it was proved to need. */
  focus: Mechanic[]
  gates: Gate[]
  /** Its manifest entry's `source`. */
  source: { kind: 'generator'; seed: string }
  drafts: number
}

const ALL_MECHANICS = MECHANICS.map(({ id }) => id)

/** A fault weighs as much as this many points of score. */
const FAULT_WEIGHT = 12
/** Revisions in a row that bring nothing, before a fresh start. */
const PATIENCE = 40
/** Drafts spent on nearing the aimed-at score once a level is acceptable. */
const POLISH = 15

/** Climbs from first drafts toward a tier, one decision at a time. The same request gives the same level. */
export function generateLevel(request: LevelRequest, model: LevelModel): Result<GeneratedLevel> {
  const scoring = levelScoring(model)
  const tier = scoring.tierBounds?.find((bound) => bound.tier === request.tier)
  if (!tier)
    return fail({
      cause: `"${request.tier}" is not a tier`,
      fix: `Use ${list(
        TIERS.map(({ id }) => id),
        'or',
      )}.`,
    })
  const { draftBudget, nodeBudget } = generatorSettingsOf(model)
  const random = seededRandom('level', request.tier, request.seed)
  const terms = { tier, scoring, nodeBudget, settings: settingsOf(model), library: request.library ?? [] }
  // Levels spread over their tier; its end that faces the middle of the scale is the easier to reach.
  const lean = tier.min === 0 ? [0.5, 0.9] : tier.max === MAX_SCORE ? [0.05, 0.25] : [0.15, 0.85]
  const aim = tier.min + (tier.max - tier.min) * (lean[0]! + (lean[1]! - lean[0]!) * random.float())
  const gap = ({ score, faults }: Draft) => Math.abs(score - aim) + FAULT_WEIGHT * faults

  let nearest: Draft | undefined
  let drafts = 0
  while (drafts < draftBudget) {
    const criteria: DraftCriteria = { ...terms, ...paletteFor(request, random) }
    let current: Draft | undefined
    let accepted: Draft | undefined
    for (let stale = 0, end = draftBudget; stale < PATIENCE && drafts < end; stale++) {
      drafts++
      const design = current
        ? revised(current.design, criteria, random)
        : firstDesign(aim / MAX_SCORE, criteria, random)
      const draft = evaluateDesign(design, criteria)
      if (!draft) continue
      if (!current || gap(draft) < gap(current)) stale = 0
      if (!current || gap(draft) <= gap(current)) current = draft
      if (!nearest || gap(draft) < gap(nearest)) nearest = draft
      if (!draft.accepted || (accepted && gap(accepted) <= gap(draft))) continue
      accepted = draft
      end = gap(draft) <= 2 ? drafts : Math.min(end, drafts + POLISH)
    }
    if (!accepted) continue
    const source = { kind: 'generator', seed: request.seed } as const
    return ok({ ...finished(tidied(accepted, criteria), criteria, random), source, drafts })
  }
  return fail(shortfall(request, terms, nearest, drafts))
}

/** One level after another, each unlike the library and those before it. It ends early at a failure. */
export function* generateLevels(
  request: LevelRequest,
  size: number,
  model: LevelModel,
): Generator<Result<GeneratedLevel>> {
  const library = [...(request.library ?? [])]
  for (let number = 1; number <= size; number++) {
    const made = generateLevel({ ...request, seed: `${request.seed}-${number}`, library }, model)
    yield made
    if (!made.ok) return
    library.push(outlineOf(made.value.content, made.value.name))
  }
}

function paletteFor({ mechanics = [], only, tunnels }: LevelRequest, random: Random): Palette {
  const offered = ALL_MECHANICS.filter((id) => id !== 'tunnel' || tunnels || mechanics.includes(id))
  const required =
    mechanics.length > 0 || only ? offered.filter((id) => mechanics.includes(id)) : [random.pick(offered)]
  // A patrol watches, so it cannot come alone.
  const implied: Mechanic[] = required.includes('patrols') ? ['watchers'] : []
  return { required, allowed: only ? [...required, ...implied] : offered }
}

/** Takes out the guards that do not lengthen the solution, where the level is still accepted without them. */
function tidied(draft: Draft, criteria: DraftCriteria): Draft {
  let tidy = draft
  for (let room = 0; room < draft.design.roomCount; room++) {
    const { guards } = tidy.design
    if (guards[room]!.kind === 'none') continue
    const barer = evaluateDesign(
      { ...tidy.design, guards: guards.with(room, { kind: 'none', seed: 0 }) },
      criteria,
    )
    if (barer?.accepted && barer.length === tidy.length) tidy = barer
  }
  return tidy
}

function finished({ design, gates, mechanics }: Draft, { required, library }: DraftCriteria, random: Random) {
  const blueprint = furnish(design)
  const name = nameFor(
    required.length > 0 ? required : mechanics,
    library.map((level) => level.name),
    random,
  )
  const id = `${slug(name)}-${hashOf(blueprint).slice(0, 8)}`
  return { id, name, content: buildPack({ ...blueprint, id, name }), focus: [...required], gates }
}

function shortfall(
  { only }: LevelRequest,
  { tier }: Pick<DraftCriteria, 'tier'>,
  nearest: Draft | undefined,
  drafts: number,
): Problem {
  const failed = `No ${tier.tier} level was found in ${count(drafts, 'draft')}.`
  if (!nearest) return { cause: `${failed} None was solved`, fix: 'Raise the model’s generator budgets.' }
  const { score, gates } = nearest
  const miss = score < tier.min ? `, short of ${tier.min}` : score > tier.max ? `, over ${tier.max}` : ''
  const faults = gates.filter(({ passed }) => !passed).map(({ reason }) => reason)
  const tooEasy = score < tier.min
  return {
    cause: [failed, `The nearest scored ${score}${miss}.`, ...faults].join(' '),
    fix: tooEasy
      ? `Choose a lower tier${only ? ', or allow other mechanics' : ', or narrow the model’s ranges'}.`
      : 'Choose a higher tier, or fewer mechanics.',
  }
}

const EPITHETS: Record<Mechanic, string[]> = {
  push: ['Crowded', 'Barred', 'Heavy', 'Stacked', 'Cluttered', 'Loaded'],
  pull: ['Wedged', 'Jammed', 'Backward', 'Stubborn', 'Corked', 'Narrow'],
  rift: ['Borrowed', 'Echoing', 'Rewound', 'Fleeting', 'Second', 'Late'],
  tunnel: ['Sealed', 'Folded', 'Hollow', 'Distant', 'Hidden', 'Severed'],
  watchers: ['Watched', 'Sleepless', 'Lamplit', 'Wary', 'Hushed', 'Guarded'],
  patrols: ['Restless', 'Circling', 'Clockwork', 'Pacing', 'Midnight', 'Busy'],
}

const PLACES =
  'Annex Archive Arcade Atrium Cellar Chapel Cloister Court Depot Foundry Foyer Gallery Gatehouse Granary Landing Library Mill Orangery Pantry Quarry Stables Terrace Vault Vestry Wharf Workshop'

/** A name that hints at what the level is about, and is not taken while others are left. */
function nameFor(mechanics: readonly Mechanic[], taken: readonly string[], random: Random): string {
  const epithets = mechanics.flatMap((mechanic) => EPITHETS[mechanic])
  const names = (epithets.length > 0 ? epithets : ['Quiet']).flatMap((epithet) =>
    PLACES.split(' ').map((place) => `${epithet} ${place}`),
  )
  const free = names.filter((name) => !taken.includes(name))
  return random.pick(free.length > 0 ? free : names)
}
