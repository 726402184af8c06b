import { fail, ok, type Problem, type Result } from '#core/result'
import { boardOf } from '../../level'
import { placesOf, stemOf, type SourceFile } from '../files'
import { identify, type FoundLevel } from '../identify'
import type { LevelSet } from '../level-set'
import { limitProblem, SOURCE_LIMITS, TOO_MANY_CELLS } from '../limits'
import { captionsOf } from './captions'
import { gridBoards, notGrids } from './grid'
import { fieldOf, inCommentBlocks, type Board } from './lines'
import { isSokoban, sokobanBoards, strangeSymbolIn } from './sokoban'

type TextFormat = 'grid' | 'sokoban'

const SOKOBAN_FILE = /\.(xsb|sok)$/i

/** The notes that state a number of moves. A Sokoban set's "moves" are steps, whereas its solver counts pushes. */
const MOVE_KEYS = {
  grid: {
    par: /^(par|(par|min|minimum|fewest|best|optimal)?moves|optimal)$/,
    moveLimit: /^(moves?limit|maxmoves)$/,
  },
  sokoban: {
    par: /^(par|(par|min|minimum|fewest|best|optimal)?pushes)$/,
    moveLimit: /^(pushlimit|maxpushes)$/,
  },
}

/** Reads text grids and Sokoban sets. Several files of several levels are chapters. */
export function readTextLevels(files: readonly SourceFile<string>[]): Result<LevelSet> {
  const totals = { levels: 0, cells: 0 }
  /** Stops at the limits, as a few lines of run lengths can stand for any number of cells. */
  const within = (boards: Iterable<Board>) => {
    const kept: Board[] = []
    let { cells } = totals
    for (const board of boards) {
      for (const row of board.rows) cells += row.length
      if (limitProblem({ levels: totals.levels + kept.push(board), cells })) break
    }
    return { boards: kept, levels: totals.levels + kept.length, cells }
  }

  const faults: Problem[] = []
  const warnings: Problem[] = []
  const read = []
  for (const { path: file, value: text } of files) {
    const lines = text.split('\n')
    const inComment = inCommentBlocks(lines)
    const asSokoban = within(sokobanBoards(lines, inComment))
    const sound = asSokoban.boards.filter(isSokoban).length
    const isSokobanSet = SOKOBAN_FILE.test(file)
      ? asSokoban.boards.length > 0
      : 2 * sound > asSokoban.boards.length
    const { boards, ...reached } = isSokobanSet ? asSokoban : within(gridBoards(lines, inComment))
    const refusal = isSokobanSet ? undefined : notGrids(lines, boards)
    if (refusal) {
      faults.push({ file, ...refusal })
      continue
    }
    const tooMuch = limitProblem(Object.assign(totals, reached))
    if (tooMuch) return fail({ file, ...tooMuch })
    const format: TextFormat = isSokobanSet ? 'sokoban' : 'grid'
    read.push({ file, format, boards, ...levelsIn(lines, inComment, boards, format) })
  }

  const places = placesOf(read.map(({ file }) => file))
  const areChapters = read.length > 1 && read.some(({ levels }) => levels.length > 1)
  const boards = read.flatMap((each) => each.boards)
  const found = read.flatMap(({ file, levels, title }) => {
    const { key, folder } = places.get(file)!
    return levels.map((level): FoundLevel => {
      const origin = { ...level.origin, file, chapter: areChapters ? (title ?? key) : folder }
      if (areChapters) return { ...level, group: key, origin }
      return read.length > 1
        ? { ...level, key, name: level.name ?? stemOf(file), origin }
        : { ...level, origin }
    })
  })
  // A level that cannot be read still takes its position, so that mending it renumbers no other.
  const levels = identify(found).filter(({ content, origin }, at) => {
    const board = boards[at]!
    const where = { file: origin.file, place: `line ${board.from + 1}` }
    const cause =
      board.fault ?? (content.width * content.height > SOURCE_LIMITS.cells ? TOO_MANY_CELLS : undefined)
    const strange = origin.format === 'sokoban' && strangeSymbolIn(board)
    if (cause) faults.push({ ...where, cause })
    else if (strange)
      warnings.push({ ...where, cause: `Level ${content.name} has “${strange}”, which is no Sokoban symbol` })
    return !cause
  })
  if (levels.length === 0) return fail(faults)
  const format = read.every((each) => each.format === 'sokoban') ? 'sokoban' : 'grid'
  return ok({ format, name: (read.length === 1 && read[0]!.title) || '', levels, faults, warnings })
}

function levelsIn(
  lines: readonly string[],
  inComment: readonly boolean[],
  boards: readonly Board[],
  format: TextFormat,
) {
  const captions = captionsOf(lines, inComment, boards)
  const headerLines = lines.slice(0, captions[0]!.from)
  const header =
    headerLines
      .join('\n')
      .replace(/^\s*\n/, '')
      .trimEnd() || undefined
  const levels = captions.map(({ from, to, name, notes }, at): FoundLevel => {
    const board = boards[at]!
    const movesUnder = (keys: RegExp) => {
      const digits = /^(\d{1,9})( *(moves|pushes))?$/i.exec(valueUnder(keys, notes) ?? '')?.[1]
      return Number(digits) || undefined
    }
    return {
      name,
      content: {
        ...boardOf(board.rows),
        par: movesUnder(MOVE_KEYS[format].par),
        moveLimit: movesUnder(MOVE_KEYS[format].moveLimit),
      },
      origin: {
        format,
        text: lines.slice(from, to).join('\n'),
        boardLines: [board.from - from, board.to - from],
        header: at === 0 ? header : undefined,
        notes: notes.length > 0 ? notes : undefined,
        label: valueUnder(/^difficulty$/, notes),
      },
    }
  })
  return { levels, title: valueUnder(/^(collection|title|set)$/, headerLines) }
}

function valueUnder(keys: RegExp, lines: readonly string[]): string | undefined {
  return lines.map(fieldOf).find((field) => field && keys.test(field.key))?.value || undefined
}
