import { fail, ok, type Problem, type Result } from '#core/result'
import { excerpt } from '#core/text'
import { boardOf } from '../../level'
import { placesOf, type SourceFile } from '../files'
import { identify, type FoundLevel } from '../identify'
import type { LevelSet } from '../level-set'
import { limitProblem, SOURCE_LIMITS, TOO_MANY_CELLS } from '../limits'
import { drawnRows, symbolNamesIn, symbolsFor } from '../matrix'
import { captionsOf } from './captions'
import { gridBoards, notGrids } from './grid'
import { inCommentBlocks, TAB_WIDTH, type Board } from './lines'
import { statedIn, titleIn, type TextFormat } from './notes'
import { isSokoban, sokobanBoards, strangeSymbolIn } from './sokoban'

interface TextFile {
  file: string
  format: TextFormat
  lines: string[]
  inComment: boolean[]
  boards: Board[]
}

/** Reads text grids and Sokoban sets. Several files of several levels are chapters. */
export function readTextLevels(sources: readonly SourceFile<string>[]): Result<LevelSet> {
  const faults: Problem[] = []
  const files: TextFile[] = []
  const totals = { levels: 0, cells: 0 }
  for (const source of sources) {
    const read = readFile(source)
    if (!read.ok) {
      faults.push(...read.problems)
      continue
    }
    files.push(read.value)
    totals.levels += read.value.boards.length
    for (const board of read.value.boards) totals.cells += cellsIn(board)
    const tooMuch = limitProblem(totals)
    if (tooMuch) return fail({ file: source.path, ...tooMuch })
  }

  const places = placesOf(files.map(({ file }) => file))
  const areChapters = files.length > 1 && files.some(({ boards }) => boards.length > 1)
  const boards = files.flatMap((file) => file.boards)
  const symbols = symbolsFor(boards.map(({ cells = [] }) => cells))
  const sets = files.map((file) => levelsIn(file, symbols))
  const warnings = sets.flatMap((set) => set.warnings)
  const found = sets.flatMap(({ levels, title }, at) => {
    const { key, folder } = places.get(files[at]!.file)!
    const standing = areChapters ? { group: key } : files.length > 1 ? { key } : {}
    const chapter = areChapters ? (title ?? key) : folder
    return levels.map((level) => ({ ...level, ...standing, origin: { ...level.origin, chapter } }))
  })

  // A level that cannot be read still takes its position, so that mending it renumbers no other.
  const levels = identify(found).filter(({ content, origin }, at) => {
    const board = boards[at]!
    const where = { file: origin.file, place: `line ${board.from + 1}` }
    const cause = content.width * content.height > SOURCE_LIMITS.cells ? TOO_MANY_CELLS : board.fault
    const strange = origin.format === 'sokoban' && strangeSymbolIn(board)
    if (cause) faults.push({ ...where, cause })
    else if (strange)
      warnings.push({ ...where, cause: `This level has “${strange}”, which is no Sokoban symbol` })
    return !cause
  })
  if (levels.length === 0) return fail(faults)
  const format = files.every((file) => file.format === 'sokoban') ? 'sokoban' : 'grid'
  const name = (sets.length === 1 && sets[0]!.title) || ''
  return ok({ format, name, levels, faults, warnings, symbolNames: symbolNamesIn([], symbols) })
}

function readFile({ path: file, value: text }: SourceFile<string>): Result<TextFile> {
  const lines = text.split('\n', SOURCE_LIMITS.lines + 1)
  const tooMany = limitProblem({ lines: lines.length })
  if (tooMany) return fail({ file, ...tooMany })
  const tooLong = lines.findIndex((line) => line.length > SOURCE_LIMITS.cells)
  if (tooLong >= 0) return fail({ file, place: `line ${tooLong + 1}`, cause: TOO_MANY_CELLS })
  const inComment = inCommentBlocks(lines)
  const sokoban = upToLimits(sokobanBoards(lines, inComment))
  const isSokobanSet =
    sokoban.length > 0 &&
    (/\.(xsb|sok)$/i.test(file) || 2 * sokoban.filter(isSokoban).length >= sokoban.length)
  if (isSokobanSet) return ok({ file, format: 'sokoban', lines, inComment, boards: sokoban })
  const { boards, paragraphs } = gridBoards(lines, inComment)
  const refusal = notGrids(file, lines, boards, paragraphs)
  return refusal ? fail({ file, ...refusal }) : ok({ file, format: 'grid', lines, inComment, boards })
}

const cellsIn = ({ rows }: Board) => rows.reduce((sum, row) => sum + row.length, 0)

/** Stops at the first board past a limit, as a few lines of run lengths can stand for any number of cells. */
function upToLimits(boards: Iterable<Board>): Board[] {
  const kept: Board[] = []
  let cells = 0
  for (const board of boards) {
    cells += cellsIn(board)
    if (limitProblem({ levels: kept.push(board), cells })) break
  }
  return kept
}

function levelsIn(
  { file, format, lines, inComment, boards }: TextFile,
  symbols: ReadonlyMap<string, string>,
) {
  const captions = captionsOf(lines, inComment, boards)
  const headerLines = lines.slice(0, captions[0]!.from)
  const header = headerLines.join('\n').trim() || undefined
  const levels = captions.map(({ from, to, name, notes, ownNotes }, at): FoundLevel => {
    const board = boards[at]!
    const { par, moveLimit, label } = statedIn(ownNotes, format)
    return {
      name,
      content: { ...boardOf(drawnRows(board.cells ?? board.rows, symbols)), par, moveLimit },
      origin: {
        format,
        file,
        text: lines.slice(from, to).join('\n'),
        boardLines: [board.from - from, board.to - from],
        header: at === 0 ? header : undefined,
        notes: notes.length > 0 ? notes : undefined,
        label,
      },
    }
  })
  const warnings = captions.flatMap(({ strayName }): Problem[] => {
    if (!strayName) return []
    const cause = `“${excerpt(strayName.text)}” has no board under it, so it is kept as a note`
    return [{ file, place: `line ${strayName.at + 1}`, cause }]
  })
  const tabbed = boards.find(({ from, to, cells }) => !cells && hasUnevenTabs(lines.slice(from, to)))
  if (tabbed) {
    const cause = `A tab in a board is read as spaces up to the next ${TAB_WIDTH}th column`
    warnings.push({ file, place: `line ${tabbed.from + 1}`, cause, fix: 'If that is wrong, write spaces.' })
  }
  return { levels, warnings, title: titleIn(headerLines) }
}

function hasUnevenTabs(rows: readonly string[]): boolean {
  const indent = /^\t*/.exec(rows[0]!)![0]
  return rows.some((row) => !row.startsWith(indent) || row.slice(indent.length).trimEnd().includes('\t'))
}
