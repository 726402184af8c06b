import { fstatSync, writeFileSync } from 'node:fs'
import { makeJson } from '#core/json'
import { describeProblem, type Problem } from '#core/result'
import { attempt, EXIT, fileRefusal } from './exit'
import { noteUse } from './uses'

type Cell = string | number | undefined

const STDOUT = 'standard output'

let stdout: 'stream' | 'file' | 'closed' = 'stream'
let progress = ''

/** A reader that stops early, such as `head`, ends the printing alone: the work and its exit code stand. */
export function watchStandardStreams(): void {
  if (fstatSync(1).isFile()) stdout = 'file'
  noteUse(1, { name: STDOUT, role: 'output' })
  process.stderr.on('error', () => {})
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (stdout !== 'closed' && error.code !== 'EPIPE') {
      printProblem('error', fileRefusal(STDOUT, error).problems[0]!)
      process.exitCode = EXIT.refused
    }
    stdout = 'closed'
  })
}

export function isOutputClosed(): boolean {
  return stdout === 'closed'
}

function print(text: string, done?: () => void): void {
  if (stdout === 'stream') return void process.stdout.write(text, done)
  // Node's own stream does not notice when a filling disk takes only a part.
  if (stdout === 'file') attempt(STDOUT, () => writeFileSync(1, text))
  done?.()
}

/** Waits for a slow reader, rather than queue without end. */
export function printAndWait(text: string): Promise<void> {
  return new Promise((resolve) => print(text, () => resolve()))
}

export function printJson(value: unknown): void {
  print(makeJson(value))
}

export function printLine(line = ''): void {
  drawProgress('')
  print(`${line}\n`)
  drawProgress(progress)
}

/** For lines that hold users' text. */
export function printLines(lines: readonly string[]): void {
  for (const line of lines) printLine(plain(line))
}

/** Aligned columns. A column of numbers is set to the right, and a missing value is a dash. */
export function printTable(header: readonly string[], rows: readonly (readonly Cell[])[]): void {
  rows.forEach(startTable(header, rows))
}

/** Prints the header of a table that is laid out for rows like `samples`, and gives a function that prints a row. */
export function startTable(header: readonly string[], samples: readonly (readonly Cell[])[]) {
  const textsOf = (row: readonly Cell[]) => row.map((cell) => plain(String(cell ?? '–')))
  const lines = [header, ...samples].map(textsOf)
  const columns = header.map((_, at) => ({
    width: lines.reduce((widest, line) => Math.max(widest, line[at]?.length ?? 0), 0),
    numeric: samples.every((row) => row[at] === undefined || /^[-+]?[\d,]*\.?\d+%?$/.test(String(row[at]))),
  }))
  function printRow(row: readonly Cell[]): void {
    const texts = textsOf(row)
    const cells = columns.map(({ width, numeric }, at) => {
      const text = texts[at] ?? ''
      return numeric ? text.padStart(width) : text.padEnd(width)
    })
    printLine(cells.join('  ').trimEnd())
  }
  printRow(header)
  return printRow
}

/** On a terminal, one line that stays below all else that is printed. Without text, it goes. */
export function showProgress(text = ''): void {
  if (!process.stderr.isTTY) return
  drawProgress(text)
  progress = text
}

function drawProgress(text: string): void {
  if (progress || text) process.stderr.write(`\r\x1b[K${text}`)
}

/** Progress and warnings go to standard error, so that standard output holds only the result. */
export function printNotice(message: string): void {
  showProgress()
  process.stderr.write(`${plain(message)}\n`)
}

export function printProblem(kind: 'warning' | 'error', problem: Problem | string): void {
  printNotice(`${kind}: ${typeof problem === 'string' ? problem : describeProblem(problem)}`)
}

const MAX_PRINTED = 30

/** Prints the first few to standard error, and gives all as sentences. */
export function announce(kind: 'warning' | 'error', problems: readonly (Problem | string)[]): string[] {
  const sentences = problems.map((problem) =>
    typeof problem === 'string' ? problem : describeProblem(problem),
  )
  for (const sentence of sentences.slice(0, MAX_PRINTED)) printProblem(kind, sentence)
  if (sentences.length > MAX_PRINTED)
    printProblem(kind, `and ${sentences.length - MAX_PRINTED} more; --json lists all.`)
  return sentences
}

/** Users' text must not be able to drive the terminal. */
function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}
