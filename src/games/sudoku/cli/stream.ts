// Puzzles are read, rated and printed a few at a time, so memory stays flat however long the file is.
import { Refusal } from '#cli/exit'
import { inputChunks, inputName } from '#cli/input'
import { printAndWait, printProblem } from '#cli/output'
import type { Problem } from '#core/result'
import type { Entry } from '../engine/formats/entry'
import { PuzzleReader } from '../engine/formats/read'
import type { PuzzleReport } from '../engine/report'

const BUFFERED_CHARACTERS = 2 ** 16

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le'
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8'
}

export async function* entryBatches(path: string): AsyncGenerator<Entry[]> {
  const file = inputName(path)
  const batch: Entry[] = []
  const reader = new PuzzleReader({
    entry: (entry) => batch.push(entry),
    note: (problem) => printProblem('warning', { file, ...problem }),
  })
  const refusal = (problems: Problem[]) => new Refusal(...problems.map((problem) => ({ file, ...problem })))
  let decoder: TextDecoder | undefined
  for await (const chunk of inputChunks(path)) {
    decoder ??= new TextDecoder(encodingOf(chunk))
    const fault = reader.push(decoder.decode(chunk, { stream: true }))
    if (fault) throw refusal([fault])
    yield batch.splice(0)
  }
  const problems = reader.end()
  if (problems.length > 0) throw refusal(problems)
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
