import type { Plays } from '../plays'
import { clamp, LOG_WEIGHTS, logistic, NODES } from './numerics'

const MAX_LOGIT = 20
const STEP = 0.25
/** A cell's derivatives take two neighbours on either side. */
const MARGIN = 2
const CELLS = (2 * MAX_LOGIT) / STEP + 1 + 2 * MARGIN
const TERMS = 5
const MAX_TALLIES = 4096
/** More attempts by one player add nothing to a figure but rounding errors. */
export const MAX_ATTEMPTS = 100_000

/**
 * The log likelihood of an entry's wins and losses at a given logit. A level suits some players better than their
 * skill says, so the logit has a normal `scatter` of its own for each pair, which is integrated out. That is costly,
 * but few tallies of wins and losses occur, so each has a table of Taylor series that is filled as it is needed.
 */
export class WinLikelihood {
  /** What `evaluate` found: the log likelihood and its first four derivatives. */
  value = 0.5
  d1 = 0.5
  d2 = 0.5
  d3 = 0.5
  d4 = 0.5

  private scatter = NaN
  private readonly tallyOf: Int32Array
  private readonly tallies: Tally[]
  private readonly table: Float64Array

  constructor(plays: Plays) {
    let found = findTallies(plays, Infinity)
    for (let steps = 256; !found; steps /= 2) found = findTallies(plays, steps)
    this.tallyOf = found.tallyOf
    this.tallies = found.tallies
    this.table = new Float64Array(found.tallies.length * CELLS * TERMS)
  }

  /** The scatter is a variance. */
  setScatter(scatter: number): void {
    if (scatter !== this.scatter) this.table.fill(NaN)
    this.scatter = scatter
  }

  evaluate(entry: number, logit: number): void {
    const { table } = this
    const position = (clamp(logit, -MAX_LOGIT, MAX_LOGIT) + MAX_LOGIT) / STEP + MARGIN
    const cell = (position + 0.5) | 0
    const tally = this.tallyOf[entry]!
    const at = (tally * CELLS + cell) * TERMS
    if (Number.isNaN(table[at + 1])) this.fill(tally, cell)
    const x = (position - cell) * STEP
    const d1 = table[at + 1]!
    const d2 = table[at + 2]!
    const d3 = table[at + 3]!
    const d4 = table[at + 4]!
    this.value = table[at]! + x * (d1 + x * 0.5 * (d2 + x * (1 / 3) * (d3 + x * 0.25 * d4)))
    this.d1 = d1 + x * (d2 + x * 0.5 * (d3 + x * (1 / 3) * d4))
    this.d2 = Math.min(0, d2 + x * (d3 + x * 0.5 * d4))
    this.d3 = d3 + x * d4
    this.d4 = d4
  }

  /** By central differences. */
  private fill(tally: number, cell: number): void {
    const { table } = this
    const valueAt = (near: number) => {
      const at = (tally * CELLS + near) * TERMS
      const logit = (near - MARGIN) * STEP - MAX_LOGIT
      if (Number.isNaN(table[at])) table[at] = integrateScatter(this.tallies[tally]!, logit, this.scatter)
      return table[at]!
    }
    const [odd1, odd2] = [valueAt(cell + 1) - valueAt(cell - 1), valueAt(cell + 2) - valueAt(cell - 2)]
    const even1 = valueAt(cell + 1) + valueAt(cell - 1) - 2 * valueAt(cell)
    const even2 = valueAt(cell + 2) + valueAt(cell - 2) - 2 * valueAt(cell)
    const at = (tally * CELLS + cell) * TERMS
    table[at + 1] = (8 * odd1 - odd2) / (12 * STEP)
    table[at + 2] = (16 * even1 - even2) / (12 * STEP ** 2)
    table[at + 3] = (odd2 - 2 * odd1) / (2 * STEP ** 3)
    table[at + 4] = (even2 - 4 * even1) / STEP ** 4
  }
}

interface Tally {
  wins: number
  losses: number
}

/** Rounds counts to so many steps for each doubling. Absent if that leaves too many tallies. */
function findTallies({ attempts, wins }: Plays, steps: number) {
  const round = (count: number) => {
    if (count === 0 || steps === Infinity) return count
    if (steps < 1) return 2 ** (Math.round(Math.log2(count) * steps) / steps)
    const unit = 2 ** Math.floor(Math.log2(count)) / steps
    return Math.round(count / unit) * unit
  }
  const tallyOf = new Int32Array(attempts.length)
  const tallies: Tally[] = []
  const byWins = new Map<number, Map<number, number>>()
  for (let entry = 0; entry < attempts.length; entry++) {
    const scale = Math.max(1, attempts[entry]! / MAX_ATTEMPTS)
    const won = round(wins[entry]! / scale)
    const lost = round((attempts[entry]! - wins[entry]!) / scale)
    let byLosses = byWins.get(won)
    if (!byLosses) byWins.set(won, (byLosses = new Map<number, number>()))
    let tally = byLosses.get(lost)
    if (tally === undefined) byLosses.set(lost, (tally = tallies.push({ wins: won, losses: lost }) - 1))
    if (tally >= MAX_TALLIES) return undefined
    tallyOf[entry] = tally
  }
  return { tallyOf, tallies }
}

function binomialLog({ wins, losses }: Tally, logit: number): number {
  const shared = (wins + losses) * Math.log1p(Math.exp(-Math.abs(logit)))
  return (logit > 0 ? -losses : wins) * logit - shared
}

/** By quadrature around the peak of the integrand. */
function integrateScatter(tally: Tally, logit: number, scatter: number): number {
  const attempts = tally.wins + tally.losses
  if (scatter === 0 || attempts === 0) return binomialLog(tally, logit)
  let [peak, precision, reach, last] = [logit, 1, 2, 0]
  for (let round = 0; round < 100; round++) {
    const chance = logistic(peak)
    precision = attempts * chance * (1 - chance) + 1 / scatter
    const step = (tally.wins - attempts * chance - (peak - logit) / scatter) / precision
    // Newton's steps can leap to and fro over the peak.
    if (step * last < 0) reach /= 2
    peak += last = clamp(step, -reach, reach)
    if (Math.abs(step) < 1e-7) break
  }
  const logAt = (own: number) => binomialLog(tally, own) - (own - logit) ** 2 / (2 * scatter)
  const [top, width] = [logAt(peak), 1 / Math.sqrt(precision)]
  let area = 0
  for (let node = 0; node < NODES.length; node++) {
    area += Math.exp(Math.min(0, logAt(peak + width * NODES[node]!) - top) + LOG_WEIGHTS[node]!)
  }
  return top + Math.log((area * width) / Math.sqrt(scatter))
}
