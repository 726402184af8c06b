// Recipes go into git and messages into build logs, so neither may hold what names a child.
import { outcomeOf } from '#imports/meanings'
import type { Names } from '#imports/names'
import type { Sentence } from '#imports/reading'
import type { Recipe } from '#imports/recipe'
import { keyword } from '#imports/sheet/cells'
import { shareOf, type Column } from '#imports/sheet/table'
import { unusedColumns, type LogSource } from './fields'
import { namesChildren, rivalsOfPlayer } from './players'

export interface Privacy {
  /** The columns that name children. */
  columns: Column[]
  /** Whether a message may quote this cell of a column. */
  mayQuote: (column: Column, cell: string) => boolean
  isName: (text: string) => boolean
}

export function privacyOf(source: LogSource, players: Names): Privacy {
  const [unused, rivals] = [unusedColumns(source), rivalsOfPlayer(source)]
  const columns = source.table.columns.filter(
    (column) =>
      namesChildren(column.header) ||
      source.columns.player?.includes(column) ||
      rivals.includes(column) ||
      ((unused.includes(column) || holdsOtherWords(column)) && followsChild(column, players)),
  )
  let names: Set<string> | undefined
  function isName(text: string): boolean {
    names ??= new Set(
      columns.flatMap(({ values }) => values.filter((cell) => /\p{L}|\d{4}/u.test(cell)).map(keyword)),
    )
    return names.has(keyword(text))
  }
  return { columns, isName, mayQuote: (column, cell) => !columns.includes(column) && !isName(cell) }
}

/** A column of names may have been chosen for a field by mistake. */
function holdsOtherWords(column: Column): boolean {
  return shareOf(column, (cell) => /^\p{L}{2}/u.test(cell) && !outcomeOf(cell)) === 1
}

/** A name or an address stays with its child, and few children share one. */
function followsChild({ values, codes }: Column, { names, ofRow }: Names): boolean {
  const pairs = new Set<number>()
  const isFilled = values.map(Boolean)
  for (let row = 0; row < codes.length && pairs.size <= 1.2 * names.length; row++) {
    if (ofRow[row]! >= 0 && isFilled[codes[row]!]) pairs.add(codes[row]! * names.length + ofRow[row]!)
  }
  const held = new Set([...pairs].map((pair) => Math.floor(pair / names.length)))
  return pairs.size <= 1.2 * names.length && 2 * held.size >= pairs.size
}

/** The recipe without the settings that list children, and the headers of the columns that they were for. */
export function withoutChildren(recipe: Recipe, { columns, isName }: Privacy): [Recipe, string[]] {
  const dropped = new Set<string>()
  function safe(setting: Record<string, string[]> = {}) {
    const entries = Object.entries(setting).filter(([name, values]) => {
      const isPersonal = columns.some(({ header }) => header === name) || values.some(isName)
      if (isPersonal && values.length > 0) dropped.add(name)
      return !isPersonal
    })
    return Object.fromEntries(entries)
  }
  const outcomes = Object.fromEntries(
    Object.entries(recipe.outcomes ?? {}).filter(([value]) => !isName(value)),
  )
  const kept = { ...recipe, only: safe(recipe.only), missing: safe(recipe.missing), outcomes }
  // A row of data that was taken for the header puts a child among the headers.
  const isHeaderData = columns.some(({ header, values }) => values.includes(header))
  return [isHeaderData ? { schemaVersion: 1, kind: recipe.kind } : kept, [...dropped]]
}

/** The sentence on which rows count lists their values, and the command line prints its first choice. */
export function withoutValuesOf(headers: readonly string[], sentence: Sentence): Sentence {
  const parts = sentence.parts.map((part) => {
    if (typeof part === 'string') return part
    const header = headers.find((each) => part.choices[0]?.settings.only?.[each])
    if (header === undefined) return part
    const all = { label: 'All rows', settings: { only: { [header]: [] } }, current: false }
    return { ...part, text: 'one of those chosen', choices: [all, ...part.choices] }
  })
  return { ...sentence, parts }
}
