import { describeOddRows, placesOf, type OddRows } from '#core/playtest/playtest'
import { count } from '#core/text'
import { pick, warn, type Sentence } from '../reading'
import type { Table } from '../sheet/table'
import { IGNORED, SUSPECTS, UNREADABLE, type Suspect, type Uncounted } from './fields'

const EXAMPLES = 3
const TRAITS = { ...UNREADABLE, ...SUSPECTS, ...IGNORED }
const KINDS = Object.keys(TRAITS) as (Suspect | Uncounted)[]

/** The rows that are left out or deserve a look, by kind. */
export class OddRowLog {
  /** For each row, 0 if it counts, or else 1 more than the place in `KINDS` of why it does not. */
  private readonly leftOut: Uint8Array
  private readonly found = new Map<string, { rows: number; column?: string; first: number[] }>()
  private readonly table: Table
  private readonly exclude: readonly string[]

  constructor(table: Table, exclude: readonly string[] = []) {
    this.table = table
    this.exclude = exclude
    this.leftOut = new Uint8Array(table.lines.length)
  }

  readonly counts = (row: number): boolean => this.leftOut[row] === 0

  /** Marks each row that passes a test. A row that cannot be counted is reported for that alone. */
  mark(kind: Suspect | Uncounted, column: string | undefined, test: (row: number) => boolean): void {
    const isFinal = KINDS.map((each) => !(each in SUSPECTS))
    const leaves = this.treatmentOf(kind) !== 'counted'
    const entry = this.found.get(kind) ?? { rows: 0, column, first: [] }
    for (let row = 0; row < this.leftOut.length; row++) {
      if ((this.leftOut[row] !== 0 && isFinal[this.leftOut[row]! - 1]) || !test(row)) continue
      if (++entry.rows <= EXAMPLES) entry.first.push(row)
      if (leaves) this.leftOut[row] = KINDS.indexOf(kind) + 1
    }
    if (entry.rows > 0) this.found.set(kind, entry)
  }

  /** What a row that is left out has. */
  traitOf(row: number): string | undefined {
    return this.counts(row) ? undefined : TRAITS[KINDS[this.leftOut[row]! - 1]!]
  }

  firstRows(): number[] {
    return [...this.found.values()].map(({ first }) => first[0]!)
  }

  all(): OddRows[] {
    const { lines, lostRows, faults } = this.table
    return KINDS.flatMap((kind) => {
      const head = { kind, trait: TRAITS[kind], treatment: this.treatmentOf(kind) }
      if (kind === 'extra-cells' && lostRows > 0) {
        const lost = faults
          .slice(0, EXAMPLES)
          .map(({ place = '' }) => ({ line: Number(/\d+/.exec(place)?.[0] ?? 0) }))
        return { ...head, rows: lostRows, examples: lost }
      }
      const { rows, column, first = [] } = this.found.get(kind) ?? {}
      const examples = [...new Set(first.map((row) => lines[row]!))].map((line) => ({ line }))
      return rows ? { ...head, rows, ...(column !== undefined && { column }), examples } : []
    })
  }

  /** Other events are named where the events are. */
  sentences(): Sentence[] {
    return this.all().flatMap((odd) => {
      const { kind, trait, rows, treatment } = odd
      if (kind === 'extra-cells') return warn`${describeOddRows(odd)} ${this.table.faults[0]?.fix ?? ''}`
      if (treatment === 'ignored') return []
      if (treatment === 'unreadable') return warn`${describeOddRows(odd)}`
      const others = this.exclude.filter((each) => each !== kind)
      const words = [
        ['counted', 'counted'],
        ['excluded', 'excluded'],
      ] as const
      const fate = pick(`Rows with ${trait}`, treatment, words, (chosen) => ({
        exclude: chosen === 'counted' ? others : [...others, kind],
      }))
      return warn`${count(rows, 'row has', 'rows have')} ${trait}, and ${rows === 1 ? 'is' : 'are'} ${fate}: ${placesOf(odd)}.`
    })
  }

  private treatmentOf(kind: string): OddRows['treatment'] {
    if (kind in SUSPECTS) return this.exclude.includes(kind) ? 'excluded' : 'counted'
    return kind in IGNORED ? 'ignored' : 'unreadable'
  }
}
