import type { LevelResult } from '#core/playtest/playtest'
import type { Problem } from '#core/result'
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
export function nameRegister(noun: string) {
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
      const example = `${quoted(first.text)} counts as ${quoted(names[first.number]!)}`
      return {
        names,
        notes: [{ cause: `${count(others.length, `${noun} id`)} spelled in another way: ${example}` }],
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
  /** For each row, twice its player's number, plus one if it has a win. */
  private readonly plays: number[] = []
  private readonly seconds: number[] = []
  private readonly rates: [rate: number, weight: number][] = []

  add({ attempts, wins, starts = 0, statedWinRate, player, players, seconds }: Entry): void {
    this.rows++
    this.starts += starts
    if (attempts !== undefined) this.attempts = (this.attempts ?? 0) + attempts
    if (wins !== undefined) this.wins = (this.wins ?? 0) + wins
    if (players !== undefined) this.players = (this.players ?? 0) + players
    if (player !== undefined) this.plays.push(2 * player + (wins ? 1 : 0))
    if (seconds !== undefined) this.seconds.push(seconds)
    if (statedWinRate !== undefined) this.rates.push([statedWinRate, players || 1])
  }

  get unfinished(): number {
    return Math.max(0, this.starts - (this.attempts ?? 0))
  }

  result(level: string): LevelResult {
    const { rows, attempts, wins, plays, seconds, rates } = this
    const { played, won } = countPlayers(plays)
    const result: LevelResult = { level, rows }
    const players = played || this.players
    if (players !== undefined) result.players = players
    if (played > 0 && wins !== undefined) result.winners = won
    if (attempts !== undefined) Object.assign(result, { attempts: attempts + this.unfinished, wins })
    if (rates.length > 0) {
      const weighted =
        sum(rates.map(([rate, weight]) => rate * weight)) / sum(rates.map(([, weight]) => weight))
      result.statedWinRate = Number(weighted.toPrecision(12))
    }
    if (seconds.length > 0) result.medianSeconds = Number(median(seconds).toFixed(3))
    return result
  }
}

/** Sorted, each player's rows lie together, and a win comes last. */
function countPlayers(plays: readonly number[]): { played: number; won: number } {
  const sorted = Uint32Array.from(plays).sort()
  const lasts = sorted.filter((play, at) => at === sorted.length - 1 || sorted[at + 1]! >> 1 !== play >> 1)
  return { played: lasts.length, won: lasts.filter((play) => play % 2 === 1).length }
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
