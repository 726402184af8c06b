import { keyword, parseBoolean } from '../sheet/cells'
import { headerWords } from '../sheet/columns'

/** In a log of events, `start` opens an attempt and `other` has nothing to do with one. */
export type Outcome = 'win' | 'loss' | 'start' | 'other'

const WIN =
  /\b(w|win|wins|won|victory|success|successful|succeeded|complete|completed|pass|passed|clear|cleared|solved|finish|finished|beat|beaten|done|ok|gewonnen|sieg|gagné|victoire|victoria)\b/
const LOSS =
  /\b(l|loss|lose|lost|defeat|defeated|fail|fails|failed|failure|death|dead|died|die|killed|quit|quits|abandon|abandoned|abort|aborted|exit|exited|left|forfeit|surrender|skip|skipped|restart|restarted|retry|dnf|incomplete|unsolved|unfinished|unsuccessful|time ?out|timed out|time up|game ?over|g[ai]ve ?up|out of \w+|no moves|verloren|niederlage|perdu|derrota)\b/
const START = /\b(start|started|begin|began|enter|entered|in progress|playing)\b/
/** `tutorial_complete` and `ad_finished` are not about a level. */
const OTHER_EVENT = /\b(ads?|video|purchase|iap|session|app|login|download|load|tutorial|achievement|quest)\b/

export function parseOutcome(cell: string): Outcome | undefined {
  const flag = parseBoolean(cell)
  if (flag !== undefined) return flag ? 'win' : 'loss'
  const words = headerWords(cell === cell.toUpperCase() ? keyword(cell) : cell)
  if (OTHER_EVENT.test(words)) return 'other'
  if (LOSS.test(words)) return 'loss'
  if (WIN.test(words)) return /\b(not|no|never)\b/.test(words) ? 'loss' : 'win'
  return START.test(words) ? 'start' : undefined
}
