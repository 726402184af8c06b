import type { LevelResult } from '#core/playtest/playtest'
import type { Problem } from '#core/result'
import { effectiveTrials, type Cluster } from '#core/statistics/intervals'
import { median, sum } from '#core/statistics/summary'
import { count } from '#core/text'
import { keyword } from '../sheet/cells'
import { quoted } from '../sheet/columns'
import { compareIds } from '../sheet/ids'
import type { RowResult } from './results'

interface Spelling {
  text: string
  number: number
  uses: number
}

/** Numbers the names that it meets. Names that differ only in letter case or width are one. */
export function nameRegister(noun: 'level' | 'player') {
  const spellings = new Map<string, Spelling>()
  const numbers = new Map<string, number>()

  function enter(cell: string): Spelling {
    // A cell is a view into the whole file. A copy of its own is far quicker to compare with.
    const text = cell.split('').join('')
    const plain = /[^a-z\d_-]/.test(text) ? keyword(text) : text
    const spelling = { text, number: numbers.get(plain) ?? numbers.size, uses: 0 }
    numbers.set(plain, spelling.number)
    spellings.set(text, spelling)
    return spelling
  }

  return {
    numberOf(text: string): number {
      const spelling = spellings.get(text) ?? enter(text)
      spelling.uses++
      return spelling.number
    },
    /** Each name in its commonest spelling, by number. */
    close(): { names: string[]; notes: Problem[] } {
      const usual: Spelling[] = []
      for (const spelling of spellings.values()) {
        if (spelling.uses > (usual[spelling.number]?.uses ?? 0)) usual[spelling.number] = spelling
      }
      const names = usual.map(({ text }) => text)
      const others = [...spellings.values()].filter(({ text, number }) => text !== names[number])
      const [first] = others
      if (!first) return { names, notes: [] }
      // Notes are stored, and a player's id must not be.
      const example =
        noun === 'player' ? '' : `: ${quoted(first.text)} counts as ${quoted(names[first.number]!)}`
      return {
        names,
        notes: [{ cause: `${count(others.length, `${noun} id`)} spelled in another way${example}` }],
      }
    },
  }
}

export interface Entry extends RowResult {
  player?: number
  players?: number
  seconds?: number
}

/** The running totals of one level. */
export class LevelTally {
  private rows = 0
  private starts = 0
  private attempts?: number
  private wins?: number
  private players?: number
  /** Four numbers for each row: its player, wins, attempts and starts. */
  private readonly plays: number[] = []
  private readonly seconds: number[] = []
  private readonly rates: [rate: number, weight: number][] = []

  add({ attempts, wins, starts = 0, statedWinRate, player, players, seconds }: Entry): void {
    this.rows++
    this.starts += starts
    if (attempts !== undefined) this.attempts = (this.attempts ?? 0) + attempts
    if (wins !== undefined) this.wins = (this.wins ?? 0) + wins
    if (players !== undefined) this.players = (this.players ?? 0) + players
    if (player !== undefined) this.plays.push(player, wins ?? 0, attempts ?? 0, starts)
    if (seconds !== undefined) this.seconds.push(seconds)
    if (statedWinRate !== undefined) this.rates.push([statedWinRate, players || 1])
  }

  get unfinished(): number {
    return Math.max(0, this.starts - (this.attempts ?? 0))
  }

  result(level: string): LevelResult {
    const { rows, attempts, wins, plays, seconds, rates } = this
    const played = byPlayer(plays)
    const result: LevelResult = { level, rows }
    const players = played.length || this.players
    if (players !== undefined) result.players = players
    if (played.length > 0 && wins !== undefined)
      result.winners = played.filter(({ successes }) => successes > 0).length
    if (attempts !== undefined) Object.assign(result, { attempts: attempts + this.unfinished, wins })
    const tried = played.filter(({ trials }) => trials > 0)
    const worth = tried.length > 0 ? effectiveTrials(tried) / sum(tried.map(({ trials }) => trials)) : 1
    if (worth < 1 && result.attempts)
      result.independentAttempts = Number((worth * result.attempts).toPrecision(3))
    if (rates.length > 0) {
      const weighted =
        sum(rates.map(([rate, weight]) => rate * weight)) / sum(rates.map(([, weight]) => weight))
      result.statedWinRate = Number(weighted.toPrecision(12))
    }
    if (seconds.length > 0) result.medianSeconds = Number(median(seconds).toFixed(3))
    return result
  }
}

/** Each player's wins and attempts. A start with no end is an attempt too. */
function byPlayer(plays: readonly number[]): Cluster[] {
  const players = new Map<number, Cluster & { starts: number }>()
  for (let at = 0; at < plays.length; at += 4) {
    let totals = players.get(plays[at]!)
    if (!totals) players.set(plays[at]!, (totals = { successes: 0, trials: 0, starts: 0 }))
    totals.successes += plays[at + 1]!
    totals.trials += plays[at + 2]!
    totals.starts += plays[at + 3]!
  }
  for (const totals of players.values()) totals.trials = Math.max(totals.trials, totals.starts)
  return [...players.values()]
}

/** Numbered levels go by their numbers. Named ones stay as the data first met them, which is how they are played. */
export function inPlayOrder(levels: LevelResult[]): LevelResult[] {
  const numbered = levels.filter(({ level }) => /\d/.test(level))
  if (2 * numbered.length <= levels.length) return levels
  numbered.sort((a, b) => compareIds(a.level, b.level))
  const opening = levels.slice(
    0,
    levels.findIndex(({ level }) => /\d/.test(level)),
  )
  return [...new Set([...opening, ...numbered, ...levels])]
}
