import type { Problem } from '#core/result'
import { list } from '#core/text'
import { mergeRecipes, type Recipe } from '../recipe'
import { quoted } from '../sheet/columns'
import type { Value } from './event-values'
import { FIELD_IDS, FIELDS, SUSPECTS } from './fields'
import { has, type Log } from './log'
import type { Matrix } from './matrix'
import type { ReadRows } from './rows'

const MAX_KEPT_VALUES = 200

/** What was settled, and what the proposal found. What it found missing stays open, for a later file may have it. */
export function resolvedRecipe(
  settled: Recipe,
  log: Log,
  rows: ReadRows | undefined,
  matrix: Matrix | undefined,
): Recipe {
  const meaningsOf = (values: readonly Value[] = []) =>
    Object.fromEntries(
      values
        .slice(0, MAX_KEPT_VALUES)
        .flatMap(({ text, meaning, isPrivate }) => (meaning && !isPrivate ? [[text, meaning]] : [])),
    )
  const used = FIELDS.filter(({ id }) => has(log, id)).map(
    ({ id }) => [id, log.fields[id]!.map(({ header }) => header)] as const,
  )
  const found: Recipe = {
    ...(matrix
      ? { matrix: matrix.cells, columns: { player: [matrix.player.header] } }
      : { columns: Object.fromEntries(used) }),
    units: rows?.times.units,
    counting: rows?.results.counting,
    events: meaningsOf(rows?.meanings?.events),
    outcomes: meaningsOf(rows?.meanings?.outcomes),
  }
  return mergeRecipes(found, settled)
}

/** A misspelled name would otherwise change nothing, without a word. */
export function unknownSetting({ units = {}, counting = {}, exclude = [] }: Recipe): Problem | undefined {
  const field = Object.keys({ ...units, ...counting }).find((name) => !FIELD_IDS.some((id) => id === name))
  if (field !== undefined)
    return { cause: `There is no field ${quoted(field)}`, fix: `The fields are ${list(FIELD_IDS)}.` }
  const kinds = Object.keys(SUSPECTS)
  const kind = exclude.find((name) => !kinds.includes(name))
  if (kind === undefined) return undefined
  return {
    cause: `Rows of the kind ${quoted(kind)} cannot be excluded`,
    fix: `The kinds are ${list(kinds)}.`,
  }
}
