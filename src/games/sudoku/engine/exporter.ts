import type { Cell } from '#core/columns'
import type { ExportContext, Exporter, ExportFile, Placed, Written } from '#core/exporter'
import type { Item } from '#core/item'
import { sameJson } from '#core/json'
import { markup, picture, type Markup } from '#core/markup'
import { fail, ok, type Result } from '#core/result'
import { listNames } from '#core/text'
import { fillFrame } from '#imports/json-frame'
import { exportedColumns } from '#imports/sheet/exported'
import { isRead } from './formats/entry'
import { GRID_TOKEN } from './formats/lines'
import { aroundOf, originOf, type Origin } from './formats/origin'
import { readPuzzles } from './formats/read'
import { fieldsOf, tableHeadedBy } from './formats/table'
import { CHECK_COLUMNS, dotted, makeContractJson, makeLine } from './formats/write'
import { gridOf } from './identity'
import type { SudokuModel } from './model'
import { puzzleSchema, type Puzzle } from './puzzle'

export const exporter: Exporter<SudokuModel> = {
  rows: (placed) => ({ rows: placed.map(({ item }) => rowOf(item)), notes: [] }),
  source: writeSource,
  pictures: async () => stillOf,
}

function stillOf(content: unknown): Markup | undefined {
  const rows = puzzleSchema.safeParse(content).data?.givens.match(/.{9}/g)
  const clues = rows?.map((row, y) => {
    const places = Array.from(row).flatMap((digit, x) => (digit === '0' ? [] : 10 * x + 2.4))
    return markup`<text x="${places.join(' ')}" y="${10 * y + 8}">${row.replaceAll('0', '')}</text>`
  })
  const rulings = (step: number) =>
    Array.from({ length: 90 / step + 1 }, (_, at) => `M${at * step} 0v90M0 ${at * step}h90`)
  return (
    clues &&
    picture(
      [-1, -1, 92, 92],
      markup`<path d="${rulings(10)}" stroke="#d3d0c8" stroke-width=".5"/>
        <path d="${rulings(30)}" stroke="#484a53" stroke-linecap="square"/><g font-size="8.5">${clues}</g>`,
    )
  )
}

/** With the other columns of the table that it came from. */
function rowOf(item: Item): Cell[] {
  const { columns = '', text = '' } = originOf(item) ?? {}
  const table = tableHeadedBy(columns)
  const givens: Cell = ['puzzle', dotted(puzzleSchema.safeParse(item.content).data?.givens ?? '')]
  if (!table) return [['id', item.id], ['name', item.name], givens]
  const headers = fieldsOf(columns, table.delimiter)
  const fields = fieldsOf(text.replace(/^(#.*\n)+/, ''), table.delimiter)
  const added = exportedColumns({ columns: headers })
  const cells = headers.map((header, at): Cell => {
    const field = at === table.puzzle ? givens[1] : (fields[at] ?? '').replace(/^'(?=[=+\-@'])/, '')
    return /^-\d+(\.\d+)?$/.test(field) ? [header, field, Number(field)] : [header, field]
  })
  return cells.filter(([header]) => !added.includes(header) && !CHECK_COLUMNS.includes(header))
}

const ENDINGS = { text: 'sdm', table: 'csv', xml: 'opensudoku', json: 'json' }

interface Kept {
  name: string
  puzzle: Puzzle
  origin: Origin | undefined
  /** What the source has for it, if that can still be used. */
  text: string | undefined
}

interface PuzzleFile extends ExportFile {
  /** Those whose text in the source is not in it. */
  lost: Kept[]
}

function writeSource(placed: readonly Placed[], { items }: ExportContext): Result<Written> {
  const damaged = placed.filter(({ item }) => !puzzleSchema.safeParse(item.content).success)
  if (damaged.length > 0) {
    const cause = `There is no grid to write for ${listNames(damaged.map(({ item }) => item.name))}`
    return fail({ cause, fix: 'Mend what is stored, or take it out of the track.' })
  }
  const puzzles = placed.map(({ item }): Kept => {
    const [puzzle, origin] = [puzzleSchema.parse(item.content), originOf(item)]
    return { name: item.name, puzzle, origin, text: origin && currentText(origin, puzzle) }
  })
  const sources = new Set(puzzles.flatMap(({ origin }) => (origin ? [origin.file] : [])))
  const heads = items
    .flatMap((item) => originOf(item) ?? [])
    .filter((origin) => sources.has(origin.file) && Object.values(aroundOf(origin)).some(Boolean))
  const isPlain = ({ origin }: Kept) => origin?.format === 'text'
  const bare = puzzles.map((puzzle) => ({ ...puzzle, text: undefined }))
  // Texts that read well alone may not beside each other, so each way is tried.
  const { path, text, lost } =
    [
      inOneFormat(puzzles, heads, sources.size === 1),
      asJson(puzzles),
      asLines(
        puzzles.map((puzzle, at) => (isPlain(puzzle) ? puzzle : bare[at]!)),
        heads,
      ),
    ].find((file) => file && readsAs(file.text, puzzles)) ?? asLines(bare, [])
  const cause = `What the source said beside ${listNames(lost.map(({ name }) => name))} is left out, as the track mixes formats or a grid was edited`
  return ok({ files: [{ path, text }], notes: lost.length > 0 ? [{ cause }] : [] })
}

function inOneFormat(
  puzzles: readonly Kept[],
  heads: readonly Origin[],
  keepsName: boolean,
): PuzzleFile | undefined {
  const first = puzzles[0]!.origin
  const texts = puzzles.flatMap(({ origin, text }) =>
    origin?.format === first?.format && origin?.columns === first?.columns ? (text ?? []) : [],
  )
  if (!first || texts.length < puzzles.length) return undefined
  const path = (keepsName && first.file?.replace(/^.*[/\\]/, '')) || `puzzles.${ENDINGS[first.format]}`
  if (first.format === 'text') return { ...asLines(puzzles, heads), path }
  const head = heads.find(({ file }) => file === first.file)
  return { path, text: enclosed({ ...first, ...aroundOf(head) }, texts), lost: [] }
}

/** Only JSON holds a puzzle's other fields. */
function asJson(puzzles: readonly Kept[]): PuzzleFile | undefined {
  if (!puzzles.some(({ origin, puzzle }) => origin?.format === 'json' || hasOtherFields(puzzle)))
    return undefined
  return {
    path: 'puzzles.json',
    text: makeContractJson(puzzles),
    lost: puzzles.filter(({ origin }) => origin),
  }
}

function asLines(puzzles: readonly Kept[], heads: readonly Origin[]): PuzzleFile {
  const texts = puzzles.map(({ text, puzzle }) => text ?? makeLine(puzzle))
  const around = (part: 'header' | 'footer') =>
    [...new Set(heads.flatMap((head) => (head.format === 'text' && head[part]) || []))].join('')
  const gap = texts.some((text) => text.split('\n').length > 8) ? '\n\n' : '\n'
  return {
    path: 'puzzles.sdm',
    text: `${around('header')}${texts.join(gap)}\n${around('footer')}`,
    lost: puzzles.filter(({ origin, text }) => origin && text === undefined),
  }
}

function puzzlesIn(text: string): (Puzzle | undefined)[] {
  const read = readPuzzles(text)
  return read.ok ? read.value.entries.map((entry) => (isRead(entry) ? entry.puzzle : undefined)) : []
}

function readsAs(text: string, puzzles: readonly Kept[]): boolean {
  return sameJson(
    puzzlesIn(text).map(gridOf),
    puzzles.map(({ puzzle }) => gridOf(puzzle)),
  )
}

const hasOtherFields = (puzzle: Puzzle) => Object.keys(puzzle).some((key) => !(key in puzzleSchema.shape))

function enclosed({ format, columns, header, footer, frame }: Origin, texts: readonly string[]): string {
  if (format === 'xml') return `${header ?? '<opensudoku>'}${texts.join('')}${footer ?? '\n</opensudoku>\n'}`
  if (format === 'table')
    return `${header?.includes(columns!) ? header : `${columns}\n`}${texts.join('\n')}\n${footer ?? ''}`
  if (format === 'text') return texts.join('\n')
  const records = texts.map((text) => ({ list: [], key: '', text }))
  return frame ? fillFrame(frame, records).text : `[\n${texts.join(',\n')}\n]\n`
}

/** The source's text for a puzzle, with its grid brought up to date where that is one run of cells. */
function currentText(origin: Origin, puzzle: Puzzle): string | undefined {
  function holds(text: string): boolean {
    const [read, ...others] = puzzlesIn(enclosed({ ...origin, ...aroundOf() }, [text]))
    return others.length === 0 && gridOf(read) === gridOf(puzzle) && read?.solution === puzzle.solution
  }
  if (holds(origin.text)) return origin.text
  const edited = origin.text.replace(GRID_TOKEN, (grid) =>
    /[^1-9]/.test(grid)
      ? puzzle.givens.replaceAll('0', /[^1-9+]/.exec(grid)?.[0] ?? '.')
      : (puzzle.solution ?? ''),
  )
  return holds(edited) ? edited : undefined
}
