import type { Problem } from '../result'
import { keyword } from '../sheet/cells'
import { quoted } from '../sheet/columns'
import { compareIds } from '../sheet/ids'
import { median, sum } from '../statistics/summary'
import { count } from '../text'
import type { LevelResult } from './playtest'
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

  function enter(text: string): Spelling {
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
  private attempts?: number
  private wins?: number
  private players?: number
  private readonly hasWon = new Map<number, boolean>()
  private readonly seconds: number[] = []
  private readonly rates: [rate: number, weight: number][] = []

  add({ attempts, wins, statedWinRate, player, players, seconds }: Entry): void {
    this.rows++
    if (attempts !== undefined) this.attempts = (this.attempts ?? 0) + attempts
    if (wins !== undefined) this.wins = (this.wins ?? 0) + wins
    if (players !== undefined) this.players = (this.players ?? 0) + players
    if (player !== undefined && !this.hasWon.get(player)) this.hasWon.set(player, (wins ?? 0) > 0)
    if (seconds !== undefined) this.seconds.push(seconds)
    if (statedWinRate !== undefined) this.rates.push([statedWinRate, players || 1])
  }

  result(level: string): LevelResult {
    const { rows, attempts, wins, hasWon, seconds, rates } = this
    const result: LevelResult = { level, rows }
    const players = hasWon.size || this.players
    if (players !== undefined) result.players = players
    if (hasWon.size > 0 && wins !== undefined) result.winners = sum([...hasWon.values()].map(Number))
    if (attempts !== undefined) Object.assign(result, { attempts, wins })
    if (rates.length > 0) {
      const weighted =
        sum(rates.map(([rate, weight]) => rate * weight)) / sum(rates.map(([, weight]) => weight))
      result.statedWinRate = Number(weighted.toPrecision(12))
    }
    if (seconds.length > 0) result.medianSeconds = Number(median(seconds).toFixed(3))
    return result
  }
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

/** Remembers rows by a 53-bit hash, which among five million is wrong less than once in 500 files. */
export function repeatDetector(): (cells: readonly string[]) => boolean {
  const seen = new Set<number>()
  return (cells) => {
    let low = 0x811c9dc5
    let high = 0x9e3779b9
    for (const cell of cells) {
      for (let at = 0; at <= cell.length; at++) {
        const code = at < cell.length ? cell.charCodeAt(at) : 0
        low = Math.imul(low ^ code, 0x01000193)
        high = Math.imul(high ^ (high >>> 15) ^ code, 0x85ebca6b)
      }
    }
    return seen.size === seen.add((high >>> 11) * 2 ** 32 + (low >>> 0)).size
  }
}
