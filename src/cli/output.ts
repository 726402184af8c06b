import { mkdir, rename, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { makeJson } from '#core/json'
import { describeProblem, type Problem } from '#core/result'
import { fileRefusal } from './input'

type Cell = string | number | undefined

export function printJson(value: unknown): void {
  process.stdout.write(makeJson(value))
}

export function printLine(line = ''): void {
  process.stdout.write(`${line}\n`)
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

/** Writes beside the target and then renames, so that an interruption never leaves half a file. */
export async function writeOutput(path: string, data: string | Uint8Array): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`
  try {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(draft, data)
    await rename(draft, path)
  } catch (error) {
    throw fileRefusal(path, error)
  }
}

/** Users' text must not be able to drive the terminal. */
function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}
