import { fstatSync, writeFileSync } from 'node:fs'
import { makeJson } from '#core/json'
import { describeProblem, type Problem } from '#core/result'
import { attempt, EXIT, fileRefusal } from './exit'
import { noteUse } from './uses'

type Cell = string | number | undefined

const STDOUT = 'standard output'

let stdout: 'stream' | 'file' | 'closed' = 'stream'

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
  print(`${line}\n`)
}

/** For lines that hold users' text. */
export function printLines(lines: readonly string[]): void {
  for (const line of lines) printLine(plain(line))
}

/** Aligned columns. A column of numbers is set to the right, and a missing value is a dash. */
export function printTable(header: readonly string[], rows: readonly (readonly Cell[])[]): void {
  const lines = [header, ...rows].map((row) => row.map((cell) => plain(String(cell ?? '–'))))
  const columns = header.map((_, at) => ({
    width: lines.reduce((widest, line) => Math.max(widest, line[at]?.length ?? 0), 0),
    numeric: rows.every((row) => row[at] === undefined || /^[-+]?[\d.,]+%?$/.test(String(row[at]))),
  }))
  for (const line of lines) {
    const cells = columns.map(({ width, numeric }, at) => {
      const text = line[at] ?? ''
      return numeric ? text.padStart(width) : text.padEnd(width)
    })
    printLine(cells.join('  ').trimEnd())
  }
}

/** Progress and warnings go to standard error, so that standard output holds only the result. */
export function printNotice(message: string): void {
  process.stderr.write(`${plain(message)}\n`)
}

export function printProblem(kind: 'warning' | 'error', problem: Problem | string): void {
  printNotice(`${kind}: ${typeof problem === 'string' ? problem : describeProblem(problem)}`)
}

/** Users' text must not be able to drive the terminal. */
function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}
