export type Severity = 'error' | 'warning'

/** One thing that is wrong with a project. Findings are derived, never stored. */
export interface Finding {
  code: string
  severity: Severity
  message: string
  gameId?: string
  itemId?: string
  trackId?: string
  /** Counted from 0. */
  slot?: number
  file?: string
  /** Within the file: a line, or a JSON path. */
  place?: string
  /**
   * The items and tiers that it rests on, with no name and no position, so that a waiver outlasts a rename or a
   * move and lapses with any change to these. Without it, the message stands in.
   */
  about?: string[]
}

/** Errors first, and otherwise in the order given. */
export function errorsFirst<T extends Pick<Finding, 'severity'>>(all: readonly T[]): T[] {
  return all.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'))
}
