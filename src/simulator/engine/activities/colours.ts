import type { colourParameters } from '#adaptive/activities'
import type { Random } from '#core/random'
import { neutral, type Step } from './step'

/** Copy a pattern of colours onto an empty grid. */
export interface ColourBoard {
  activity: 'colours'
  gridSize: number
  colourCount: number
  /** Row by row: a colour from 0, or nothing. */
  pattern: (number | undefined)[]
  painted: number[]
  brush: number
}

export function newColourBoard(parameters: ReturnType<typeof colourParameters>, random: Random): ColourBoard {
  const { gridSize, colourCount, fewestFilled, mostFilled } = parameters
  const filled = random.int(fewestFilled, mostFilled)
  const cells = Array.from({ length: gridSize ** 2 }, (_, at) => (at < filled ? at % colourCount : undefined))
  return {
    activity: 'colours',
    gridSize,
    colourCount,
    pattern: random.shuffled(cells),
    painted: [],
    brush: 0,
  }
}

export function pickColour(board: ColourBoard, brush: number): Step<ColourBoard> {
  return neutral({ ...board, brush })
}

/** A wrong colour does not stick, so there is never anything to erase. */
export function paint(board: ColourBoard, cell: number): Step<ColourBoard> {
  if (board.painted.includes(cell)) return neutral(board)
  if (board.pattern[cell] !== board.brush) return { board, mistake: true, solved: false }
  const next = { ...board, painted: [...board.painted, cell] }
  return { board: next, mistake: false, solved: missingCell(next) === undefined }
}

/** A cell that still lacks its colour; if possible, one of the colour in hand. */
export function missingCell({ pattern, painted, brush }: ColourBoard): number | undefined {
  const missing = [...pattern.keys()].filter((cell) => pattern[cell] !== undefined && !painted.includes(cell))
  return missing.find((cell) => pattern[cell] === brush) ?? missing[0]
}
