import { fstatSync, writeFileSync } from 'node:fs'
import { makeJson, type JsonObject } from '#core/json'
import { describeProblem, type Problem } from '#core/result'
import { attempt, EXIT, fileRefusal } from './exit'
import { noteUse } from './uses'

type Row = readonly (string | number | undefined)[]

const STDOUT = 'standard output'
const CHUNK_CHARACTERS = 2 ** 16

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

/** Takes each piece only when the reader is ready for it, and none once the reader has gone. */
async function stream(pieces: Iterable<string>): Promise<void> {
  let chunk = ''
  for (const piece of pieces) {
    chunk += piece
    if (chunk.length < CHUNK_CHARACTERS) continue
    await printAndWait(chunk)
    if (isOutputClosed()) return
    chunk = ''
  }
  await printAndWait(chunk)
}

export function printJson(value: unknown): void {
  print(makeJson(value))
}

/** The bytes of `printJson({ ...head, results, ...tail })`, without holding the results. */
export function streamJson(head: JsonObject, results: Iterable<JsonObject>, tail: JsonObject): Promise<void> {
  const opening = '\n  "results": ['
  const frame = makeJson({ ...head, results: [], ...tail })
  const gap = frame.indexOf(opening) + opening.length
  function* pieces() {
    yield frame.slice(0, gap)
    let comma = ''
    for (const result of results) {
      yield comma + `\n${JSON.stringify(result, null, 2)}`.replaceAll('\n', '\n    ')
      comma = ','
    }
    yield (comma && '\n  ') + frame.slice(gap)
  }
  return stream(pieces())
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
export function printTable(header: readonly string[], rows: readonly Row[]): void {
  rows.forEach(startTable(header, rows))
}

/** Prints the header of a table that is laid out for rows like `samples`, and gives a function that prints a row. */
export function startTable(header: readonly string[], samples: readonly Row[]) {
  const lineOf = tableLayout(header, samples)
  printLine(lineOf(header))
  return (row: Row) => printLine(lineOf(row))
}

/** As `printTable`, for more rows than memory holds. They are made twice: to measure them, and to print them. */
export function streamTable(header: readonly string[], rows: () => Iterable<Row>): Promise<void> {
  const lineOf = tableLayout(header, rows())
  function* lines() {
    yield `${lineOf(header)}\n`
    for (const row of rows()) yield `${lineOf(row)}\n`
  }
  return stream(lines())
}

function tableLayout(header: readonly string[], samples: Iterable<Row>): (row: Row) => string {
  const textAt = (row: Row, at: number) => (at < row.length ? plain(String(row[at] ?? '–')) : '')
  const columns = header.map((title) => ({ width: title.length, numeric: true }))
  for (const row of samples) {
    for (const [at, column] of columns.entries()) {
      column.width = Math.max(column.width, textAt(row, at).length)
      column.numeric &&= row[at] === undefined || /^[-+]?[\d,]*\.?\d+%?$/.test(String(row[at]))
    }
  }
  return (row) =>
    columns
      .map(({ width, numeric }, at) => textAt(row, at)[numeric ? 'padStart' : 'padEnd'](width))
      .join('  ')
      .trimEnd()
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
