import { ok, type Result } from '#core/result'
import { count } from '#core/text'
import { listed, pick, say, warn, type Phrase, type Sentence } from '../reading'
import { entryOf, type Recipe } from '../recipe'
import { keyword } from './cells'
import { findColumn, quoted } from './columns'
import type { SheetFile } from './file'
import type { Row } from './sheet'
import { packingOf, unpackCell } from './unpack'

const MAX_PARTS = 40
const MAX_OFFERED_VALUES = 30
const MAX_REMEMBERED_CELLS = 20_000

export const PACKINGS = [
  ['', 'one value'],
  ['json', 'JSON'],
  ['pairs', 'named values'],
  ['number', 'words and a number'],
  [':', 'parts between colons'],
  ['/', 'parts between slashes'],
  ['_', 'parts between underscores'],
  ['-', 'parts between hyphens'],
  ['.', 'parts between full stops'],
  ['|', 'parts between bars'],
] as const

interface RefinedSheet {
  sheet: SheetFile
  /** The recipe's, and those that the cells show. */
  unpack: Recipe['unpack']
  sentences: () => Sentence[]
}

/** Applies what a recipe says of any kind of sheet: packed cells, missing values, and which rows count. */
export function refineSheet(file: SheetFile, recipe: Recipe): Result<RefinedSheet> {
  const asked = byColumn(file.columns, recipe.unpack)
  if (!asked.ok) return asked
  const packed = file.columns.flatMap((header, at) => {
    const cells = file.rows.map((row) => row.cells[at]!).filter(Boolean)
    const how = asked.value.get(at) ?? packingOf(cells.slice(0, 200))
    return how ? unpacker(header, at, how, cells) : []
  })
  const columns = [...file.columns, ...packed.flatMap(({ headers }) => headers)]
  const [missing, only] = [byColumn(columns, recipe.missing), byColumn(columns, recipe.only)]
  if (!missing.ok) return missing
  if (!only.ok) return only
  const blanks = [...missing.value].filter(([, values]) => values.length > 0)
  const filters = [...only.value].flatMap(([at, values]) => (values.length > 0 ? filter(at, values) : []))

  function refine({ line, cells }: Row): Row | undefined {
    const all = [...cells, ...packed.flatMap(({ partsOf }) => partsOf(cells))]
    for (const [at, values] of blanks) if (values.includes(all[at]!)) all[at] = ''
    return filters.every(({ passes }) => passes(all)) ? { line, cells: all } : undefined
  }
  const refined: SheetFile = {
    ...file,
    columns,
    rows: file.rows.flatMap((row) => refine(row) ?? []),
    scan(visit) {
      for (const each of filters) each.refused = 0
      return file.scan((row, share) => {
        const kept = refine(row)
        if (kept) visit(kept, share)
      })
    },
  }
  const sentences = () => [
    ...packed.map(
      ({ header, how }) => say`Each cell of ${quoted(header)} holds ${packingPhrase(header, how)}.`,
    ),
    ...blanks.map(([at, values]) => {
      const phrase = pick(
        'Missing values',
        values,
        [
          [values, 'is an empty cell'],
          [[], 'is a value'],
        ],
        (kept) => ({ missing: { [columns[at]!]: kept } }),
      )
      return say`Under ${quoted(columns[at]!)}, ${listed(values.map(quoted), 'or')} ${phrase}.`
    }),
    ...filters.map(({ at, values, seen, refused }) => {
      const phrase = onlyPhrase(columns[at]!, [...seen], values)
      return warn`Only rows whose ${quoted(columns[at]!)} is ${phrase} count, which leaves out ${count(refused, 'row')}.`
    }),
  ]
  const unpack = { ...recipe.unpack, ...Object.fromEntries(packed.map(({ header, how }) => [header, how])) }
  return ok({ sheet: packed.length + blanks.length + filters.length > 0 ? refined : file, unpack, sentences })
}

function byColumn<T>(columns: readonly string[], setting: Record<string, T> = {}): Result<Map<number, T>> {
  const found = new Map<number, T>()
  for (const name of Object.keys(setting)) {
    const column = findColumn(columns, name)
    if (!column.ok) return column
    found.set(column.value, entryOf(setting, name)!)
  }
  return ok(found)
}

function unpacker(header: string, at: number, how: string, sample: readonly string[]) {
  const names = [...new Set(sample.flatMap((cell) => unpackCell(cell, how).map(([name]) => name)))]
  names.length = Math.min(names.length, MAX_PARTS)
  const known = new Map<string, string[]>()
  function partsOf(cells: readonly string[]): string[] {
    const cell = cells[at]!
    if (known.has(cell)) return known.get(cell)!
    const parts = new Map(unpackCell(cell, how))
    const row = names.map((name) => parts.get(name) ?? '')
    if (known.size < MAX_REMEMBERED_CELLS) known.set(cell, row)
    return row
  }
  return { header, how, headers: names.map((name) => `${header}.${name}`), partsOf }
}

function filter(at: number, values: readonly string[]) {
  const wanted = new Set(values.map(keyword))
  const state = {
    at,
    values,
    seen: new Set<string>(),
    refused: 0,
    passes: (cells: readonly string[]): boolean => {
      if (state.seen.size < MAX_OFFERED_VALUES) state.seen.add(cells[at]!)
      const passes = wanted.has(keyword(cells[at]!))
      if (!passes) state.refused++
      return passes
    },
  }
  return state
}

export function packingPhrase(header: string, how: string): Phrase {
  return pick<string>(`Cells of ${header}`, how, PACKINGS, (chosen) => ({ unpack: { [header]: chosen } }))
}

/** Ticks the values of a column whose rows count. */
export function onlyPhrase(header: string, values: readonly string[], counted: readonly string[]): Phrase {
  const counts = (value: string) => counted.some((each) => keyword(each) === keyword(value))
  return {
    text: listed(counted.map(quoted), 'or').join(''),
    label: `Rows that count, by ${header}`,
    multiple: true,
    choices: values.map((value) => {
      const toggled = values.filter((each) => counts(each) !== (each === value))
      const settings = { only: { [header]: toggled.length === values.length ? [] : toggled } }
      return { label: value || '(empty)', settings, current: counts(value) }
    }),
  }
}
