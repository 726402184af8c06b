import type { RuleSet } from '#adaptive/rules'
import { settingValue, withField, type Setting } from './settings'

/** Strides, in steps of a setting: long ones first to find the region, then short ones to settle in it. */
const STRIDES = [8, 4, 2, 1]
const PASSES = 3
/** Pairs cost twice as much to try as single steps, so they are tried at one stride, and only among few settings. */
const PAIRS = { stride: 4, mostSettings: 12 }

/** A change must earn this much, so that the diff holds no setting that moved by luck alone. */
const WORTH_A_CHANGE = 0.0003

type Move = [setting: Setting, stride: number][]

/**
 * Coordinate descent: each setting in turn steps up or down if `merit` rises. Where that stalls, neighbours in a group
 * step together, since one can make up for the other, as a shorter deadline does for allowing more mistakes.
 * It counts passes, never seconds, so the same input gives the same rule set.
 */
export function coordinateDescent(
  start: RuleSet,
  settings: readonly Setting[],
  merit: (rules: RuleSet) => number,
  progress: (done: number, total: number) => void,
): RuleSet {
  const known = new Map<string, number>()
  function meritOf(rules: RuleSet): number {
    const key = settings.map(({ path }) => settingValue(rules, path)).join()
    if (!known.has(key)) known.set(key, merit(rules))
    return known.get(key)!
  }

  let best = start
  /** Takes the first of the moves that helps, if any does. */
  function tryMoves(moves: readonly Move[]): void {
    for (const move of moves) {
      const next = moved(best, move)
      if (next && meritOf(next) > meritOf(best) + WORTH_A_CHANGE * move.length) {
        best = next
        return
      }
    }
  }

  for (const [round, stride] of STRIDES.entries()) {
    const signs = [-stride, stride]
    for (let pass = 0; pass < PASSES; pass++) {
      const before = best
      for (const [at, setting] of settings.entries()) {
        tryMoves(signs.map((own) => [[setting, own]]))
        progress(
          (round * PASSES + pass) * settings.length + at + 1,
          STRIDES.length * PASSES * settings.length,
        )
      }
      if (best !== before) continue
      if (stride !== PAIRS.stride || settings.length > PAIRS.mostSettings) break
      for (const [at, setting] of settings.entries()) {
        const next = settings[at + 1]
        if (next?.group === setting.group)
          tryMoves(
            signs.flatMap((own) =>
              signs.map((other): Move => [
                [setting, own],
                [next, other],
              ]),
            ),
          )
      }
      if (best === before) break
    }
  }
  return best
}

function moved(rules: RuleSet, move: Move): RuleSet | undefined {
  let changed = rules
  for (const [{ path, min, max, step }, stride] of move) {
    const value = settingValue(changed, path)
    // A setting with few values, such as a count of mistakes, always moves by one.
    const steps = (max - min) / step <= 10 ? Math.sign(stride) : stride
    const next = Number(Math.min(max, Math.max(min, value + steps * step)).toFixed(2))
    const result = next === value ? undefined : withField(changed, path, next)
    if (!result?.ok) return undefined
    changed = result.value
  }
  return changed
}
