// Puzzles are read, rated and printed a few at a time, so memory stays flat however long the file is.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js'
import { Refusal } from '#cli/exit'
import { inputChunks, inputName } from '#cli/input'
import { printAndWait, printProblem } from '#cli/output'
import { findUndecodable, undecodableProblem } from '#core/encoding'
import { lineAt } from '#core/text'
import type { Entry } from '../engine/formats/entry'
import { PuzzleReader } from '../engine/formats/read'
import type { PuzzleReport } from '../engine/report'

const BUFFERED_CHARACTERS = 2 ** 16

/** As `decodeText` does, but piece by piece. */
async function* textChunks(path: string, encoding: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined
  for await (const chunk of inputChunks(path)) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? encoding)
    yield decoder.decode(chunk, { stream: true })
  }
  if (decoder) yield decoder.decode()
}

/** Takes a text piece by piece, and warns of the first bytes that were not decoded. */
function decodingCheck(file: string): (text: string) => void {
  let linesBefore = 0
  let hasWarned = false
  return (text) => {
    const found = hasWarned ? undefined : findUndecodable(text)
    if (found)
      printProblem('warning', { file, ...undecodableProblem({ ...found, line: linesBefore + found.line }) })
    hasWarned ||= found !== undefined
    linesBefore += lineAt(text, text.length) - 1
  }
}

export async function* entryBatches(path: string, encoding = 'utf-8'): AsyncGenerator<Entry[]> {
  const file = inputName(path)
  const batch: Entry[] = []
  const reader = new PuzzleReader({
    entry: (entry) => batch.push(entry),
    note: (problem) => printProblem('warning', { file, ...problem }),
  })
  const check = decodingCheck(file)
  for await (const text of textChunks(path, encoding)) {
    check(text)
    const fault = reader.push(text)
    if (fault) throw new Refusal({ file, ...fault })
    yield batch.splice(0)
  }
  const problem = reader.end()
  if (problem) throw new Refusal({ file, ...problem })
  yield batch
}

/** How a list of reports is written. */
export interface Layout {
  head: string
  row(report: PuzzleReport): string
  between: string
  foot: string
}

/** Prints nothing before the first report, so that a refused input leaves standard output empty. */
export class ReportPrinter {
  private buffer = ''
  private isEmpty = true

  constructor(private readonly layout: Layout) {}

  get isFull(): boolean {
    return this.buffer.length >= BUFFERED_CHARACTERS
  }

  add(report: PuzzleReport): void {
    this.buffer += (this.isEmpty ? this.layout.head : this.layout.between) + this.layout.row(report)
    this.isEmpty = false
  }

  async flush(): Promise<void> {
    await printAndWait(this.buffer)
    this.buffer = ''
  }

  async finish(): Promise<void> {
    if (!this.isEmpty) this.buffer += this.layout.foot
    await this.flush()
  }
}
