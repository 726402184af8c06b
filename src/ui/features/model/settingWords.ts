import type { Game } from '#core/game'
import { isJsonObject } from '#core/json'
import type { Model } from '#core/model'
import { describeSide, sharedHead, type ModelChange } from '#core/model-changes'
import type { Problem } from '#core/result'
import { metricsOf } from '#core/scoring'
import { capitalise } from '#core/text'
import type { SettingNames } from '../../catalogue/view'

/** The fields that several games' models share, as the model editor names them. */
const SHARED: SettingNames = {
  rampPolicy: 'Ramp policy',
  resetAtChapters: 'Reset at each chapter',
  allowCooldownInMain: 'Allow cooldowns on the main track',
  allowConsecutiveCooldown: 'Allow two cooldowns in a row',
  requireHardBeforeExpert: 'Lead up to the top tier',
  cooldownMaxTierDrop: 'Deepest cooldown',
  overridePolicy: 'Override policy',
  noteRequiredMaxDelta: 'A note is enough up to',
  reviewRequiredAboveDelta: 'An approval is needed above',
  requireEvidenceForReview: 'Such an override also needs evidence',
  scoreWeights: 'Weights',
  offset: 'Added to every score',
  min: 'From',
  max: 'To',
  inverted: 'Higher is easier',
  label: 'Name',
  typical: 'Stand-in for a missing value',
  axis: 'Radar axis',
  maxStates: 'States for each level',
}

/** Fields that hold the designer's own words, which are shown as typed. */
const FREE_TEXT = /^(label|name|description|definition|axis|column|id)$/

export interface Vocabulary {
  fields: ReadonlyMap<string, string>
  /** The game's tiers, parts and metrics, by id. */
  terms: ReadonlyMap<string, string>
}

export function vocabularyOf(
  game: Game | undefined,
  models: readonly Model[],
  names?: SettingNames,
): Vocabulary {
  const terms = models.flatMap((model) => {
    const scoring = game?.scoring(model)
    return game && scoring ? [...game.ladder(model), ...scoring.parts, ...metricsOf(scoring)] : []
  })
  return {
    fields: new Map(Object.entries({ ...SHARED, ...names })),
    terms: new Map(terms.map(({ id, label }) => [id, label])),
  }
}

/** The reverse of `jsonPath`. A place in a list counts from 1. */
function stepsOf(path: string): string[] {
  return [...path.matchAll(/\[(\d+)\]|\[("(?:[^"\\]|\\.)*")\]|\w+/g)].map(([word, index, quoted]) =>
    index ? `No. ${Number(index) + 1}` : quoted ? String(JSON.parse(quoted)) : word,
  )
}

/** "maxStallRuns" and "max_stall_runs" give "Max stall runs". */
function spaced(key: string): string {
  return capitalise(
    key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('_', ' '),
  )
}

/** Where a setting lies, in the editor's words: "Ramp policy", then "Deepest cooldown". */
export function settingTrail(
  { path, line }: Pick<ModelChange, 'path' | 'line'>,
  { fields, terms }: Vocabulary,
): string[] {
  const steps = stepsOf(path)
  const words = steps.map((step, at) => {
    // A designer's metric may be called "weight", but an id lies only between two fields.
    const mayBeId = at > 0 && at < steps.length - 1
    return (mayBeId ? terms.get(step) : undefined) ?? fields.get(step) ?? terms.get(step) ?? spaced(step)
  })
  return [...new Set(words), ...(line ? [`Line ${line}`] : [])].filter(Boolean)
}

/** Names a problem's place as the editor does, where that is a path into the model's file. */
export function inEditorWords(problem: Problem, vocabulary: Vocabulary): Problem {
  const { place = '' } = problem
  if (!/^[a-z]\w*($|[.[])/.test(place)) return problem
  return { ...problem, place: settingTrail({ path: place }, vocabulary).join(' › ') }
}

/** One side of a change, with no JSON in it. */
export function settingValue(change: ModelChange, side: 'before' | 'after', vocabulary: Vocabulary): string {
  const { fields, terms } = vocabulary
  const named = (key: string) => fields.get(key) || terms.get(key)
  function words(value: unknown, key: string): string {
    if (value === undefined || value === null) return '–'
    if (typeof value === 'boolean') return value ? 'On' : 'Off'
    if (typeof value === 'number') return value.toLocaleString('en-US', { maximumSignificantDigits: 8 })
    if (typeof value === 'string') return (FREE_TEXT.test(key) ? value : (named(value) ?? value)) || '–'
    if (Array.isArray(value))
      return value.map((entry) => words(entry, key)).join(value.some(Array.isArray) ? '; ' : ', ') || 'None'
    if (!isJsonObject(value)) return '–'
    if (typeof value.label === 'string') return value.label
    const pairs = Object.entries(value).map(
      ([at, inner]) => `${named(at) ?? spaced(at)}: ${words(inner, at)}`,
    )
    return pairs.join(', ') || 'None'
  }
  const value = change[side]
  const other = change[side === 'before' ? 'after' : 'before']
  const key = stepsOf(change.path).at(-1) ?? ''
  if (key === 'scale') return value === 'log' ? 'Log' : 'Linear'
  if (change.line || (isJsonObject(value) && ('script' in value || 'template' in value)))
    return describeSide(change, side)

  // Two long lists that begin alike would otherwise have to be read to the end.
  if (Array.isArray(value) && Array.isArray(other) && value.length === other.length) {
    const head = sharedHead(value, other)
    if (head > 1) return `… ${words(value.slice(head), key)}`
  }
  return words(value, key)
}
