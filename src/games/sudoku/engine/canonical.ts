// One spelling for a grid and all its disguises. Each row and column gets a colour, a number made only from what no
// disguise changes. Lines are put in order of colour, every way of breaking a tie is tried, and the lowest grid wins.
// Colours only spare work: however they collide, the result is a disguise of the grid and the same for all of them.
import { CELL_COUNT, columnOf, FIRST_COLUMN, makeDigits, parseDigits, rowOf, type Digits } from './grid'

/** Rows are 0–8 and columns 9–17. A chute is three lines that share boxes: a band or a stack. */
type Line = number
type Colours = Int32Array

const LINE_COUNT = 18
const ROUNDS = 3
const chuteOf = (line: Line) => (line / 3) | 0
const isColumn = (line: Line) => line >= FIRST_COLUMN
const cellOn = (line: Line, at: number) => (isColumn(line) ? at * 9 + line - FIRST_COLUMN : line * 9 + at)

/** Scrambles bits, so that a sum of scrambled numbers stands for the numbers in any order. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16) ^ 0x2545f491, 0x7feb352d)
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b)
  return twice ^ (twice >>> 16)
}

let grid: Digits = new Uint8Array(CELL_COUNT)
const clues = new Uint8Array(CELL_COUNT)
let clueCount = 0
/** The lines that become row 1, column 1, row 2 and so on. Taking turns settles a filled grid's ties far sooner. */
const order = new Uint8Array(LINE_COUNT)
const lowest = new Uint8Array(CELL_COUNT)
const labels = new Uint8Array(10)
const digitColours = new Int32Array(10)
const chuteColours = new Int32Array(6)
const crossings = new Int32Array(LINE_COUNT)
/** One set of colours for each tie that is being broken. */
const coloursByDepth = Array.from({ length: LINE_COUNT + 1 }, () => new Int32Array(LINE_COUNT))

/** Works into each line's colour those of its digits, of the lines that cross it at a clue, and of its chute. */
function refine(colours: Colours): void {
  for (let round = 0; round < ROUNDS; round++) {
    for (let digit = 1; digit <= 9; digit++) digitColours[digit] = 0
    for (let at = 0; at < clueCount; at++) {
      const cell = clues[at]!
      digitColours[grid[cell]!]! += mix(colours[rowOf(cell)]! + colours[FIRST_COLUMN + columnOf(cell)]!)
    }
    for (let line = 0; line < LINE_COUNT; line++) crossings[line] = Math.imul(colours[line]!, 5)
    for (let at = 0; at < clueCount; at++) {
      const cell = clues[at]!
      const [row, column] = [rowOf(cell), FIRST_COLUMN + columnOf(cell)]
      crossings[row]! += mix(colours[column]! ^ digitColours[grid[cell]!]!)
      crossings[column]! += mix(colours[row]! ^ digitColours[grid[cell]!]!)
    }
    for (let line = 0; line < LINE_COUNT; line += 3)
      chuteColours[line / 3] = mix(crossings[line]!) + mix(crossings[line + 1]!) + mix(crossings[line + 2]!)
    for (let line = 0; line < LINE_COUNT; line++)
      colours[line] = mix(crossings[line]! + chuteColours[chuteOf(line)]!)
  }
}

/** Whether a line that is still free may stand at a position: a chute stays together, and so do the rows. */
function fits(line: Line, position: number): boolean {
  if (position < 2) return position === 0 || isColumn(line) !== isColumn(order[0]!)
  const before = order[position - 2]!
  return position % 6 < 2 ? isColumn(line) === isColumn(before) : chuteOf(line) === chuteOf(before)
}

/** Whether a free line earlier in the same chute reads the same, so that trying both would change nothing. */
function hasTwin(line: Line, free: number): boolean {
  for (let other = chuteOf(line) * 3; other < line; other++) {
    let at = 0
    while (at < 9 && grid[cellOn(line, at)] === grid[cellOn(other, at)]) at++
    if (at === 9 && free & (1 << other)) return true
  }
  return false
}

/** Reads the grid in the order tried, numbering digits as they first appear, and keeps it if it is the lowest. */
function keepIfLowest(): void {
  labels.fill(0)
  let labelled = 0
  let isLower = false
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const digit = grid[cellOn(order[rowOf(cell) * 2]!, order[columnOf(cell) * 2 + 1]! % 9)]!
    const label = digit && (labels[digit] ||= ++labelled)
    if (!isLower && label > lowest[cell]!) return
    isLower ||= label < lowest[cell]!
    lowest[cell] = label
  }
}

function arrange(position: number, free: number, depth: number): void {
  if (position === LINE_COUNT) return keepIfLowest()
  const colours = coloursByDepth[depth]!
  let least = Infinity
  let tied: Line[] = []
  for (let line = 0; line < LINE_COUNT; line++) {
    if (!(free & (1 << line)) || colours[line]! > least || !fits(line, position)) continue
    if (colours[line]! < least) [least, tied] = [colours[line]!, [line]]
    else if (!hasTwin(line, free)) tied.push(line)
  }
  for (const line of tied) {
    order[position] = line
    if (tied.length > 1) {
      // A colour of its own for the chosen line tells apart others that were tied.
      const next = coloursByDepth[depth + 1]!
      next.set(colours)
      next[line]! += position + 1
      refine(next)
    }
    arrange(position + 1, free ^ (1 << line), tied.length > 1 ? depth + 1 : depth)
  }
}

/**
 * 81 digits that two grids share exactly when one is the other relabelled, transposed, or with its bands, stacks and
 * their lines permuted. People keep these, so a change to the colours is a change of format.
 */
export function canonicalForm(givens: string): string {
  grid = parseDigits(givens)
  clueCount = 0
  for (let cell = 0; cell < CELL_COUNT; cell++) if (grid[cell]) clues[clueCount++] = cell
  refine(coloursByDepth[0]!.fill(1))
  lowest.fill(10)
  arrange(0, 2 ** LINE_COUNT - 1, 0)
  return makeDigits(lowest)
}
