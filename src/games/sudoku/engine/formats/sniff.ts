// A guess from a dropped file's start. It is part of the page's first download, so it cannot ask the reader.

export const PUZZLE_FILE = /\.(sdm|sdk|sdx|ss|opensudoku)$/i
/** Grids that are typeset often have one for each empty cell. */
export const RAISED_DOTS = /[\u00b7\u2219\u22c5]/g
const PUZZLE_MARKUP = /<opensudoku|"givens"\s*:/i
/** A whole grid on a line, or three rows of a framed grid. */
const PLAIN_GRID = /[0-9._*x]{81}|(?:^[ |]*(?:[0-9.][ |]*){9}\r?\n){3}/gim
/** A sparse sheet has empty cells too, but a grid has nine in a row. */
const WIDE_RECORD = /^(?=.*[,;\t]{2})(?:[^,;\t\n]*[,;\t]){11}.*/gm
/** A typo must not hide a puzzle. */
const MOST_CLASHES = 2

/** The runs of cells in a text, without whatever parts or frames them. */
function runsIn(text: string): string[] {
  const cells = text
    .replace(RAISED_DOTS, '.')
    .replace(WIDE_RECORD, '#')
    .replace(/^[-=+*|:.' ]*(?:[-=]{2}[+|:.']|[-=]{10})[-=+*|:.' ]*$/gm, '')
    .replace(/[+u][1-9]|null|""|(?<=\|) +(?=\|)|(?<=^|[,;\t])(?=[,;\t])|(?<=[,;\t]\d?[,;\t])(?=\r?$)/gm, '.')
    .replace(/^>+|[\s,;/|!"[\]\u2500-\u257f]/gm, '')
  return cells.match(/[-0-9._*x]{81,}/gi) ?? []
}

/** Another game's level may be dots and digits too, but then it has few digits, or repeats them in its houses. */
function startsPuzzle(run: string, from: number): boolean {
  const [taken, digits] = [new Set<string>(), new Set<string>()]
  let clues = 0
  for (let cell = 0; cell < 81 && 3 * clues - taken.size <= 3 * MOST_CLASHES; cell++) {
    const digit = run[from + cell]!
    if (digit < '1' || digit > '9') continue
    const [row, column] = [Math.floor(cell / 9), cell % 9]
    for (const house of [`r${row}`, `c${column}`, `b${row - (row % 3) + Math.floor(column / 3)}`])
      taken.add(house + digit)
    digits.add(digit)
    clues++
  }
  return 3 * clues - taken.size <= MOST_CLASHES && clues >= 17 && digits.size >= 8
}

export function looksLikePuzzles(name: string, start: string): boolean {
  if (PUZZLE_FILE.test(name)) return true
  if (/\.(zip|xlsx)$/i.test(name)) return false
  // A faulty puzzle is taken too, if it is plainly written.
  if (PUZZLE_MARKUP.test(start) || new Set(start.match(PLAIN_GRID)?.join('').match(/[1-9]/g)).size > 7)
    return true
  const withoutMarks = start.replace(/\b(?=\d\d)1?2?3?4?5?6?7?8?9?\b/g, '.')
  const runs = [start, withoutMarks].flatMap(runsIn)
  const holdsPuzzle = (run: string) => Array.from(run.slice(80)).some((_, from) => startsPuzzle(run, from))
  return runs.some(holdsPuzzle)
}
