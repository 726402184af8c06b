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
}
