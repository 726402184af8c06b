import type { RuleSet } from '#adaptive/rules'
import { settingValue, withField, type Setting } from './settings'

/** Strides, in steps of a setting: long ones first to find the region, then short ones to settle in it. */
const STRIDES = [8, 4, 2, 1]
const PASSES = 3

/** A change must earn this much, so that the diff holds no setting that moved by luck alone. */
const WORTH_A_CHANGE = 0.0003

/**
 * Coordinate descent: each setting in turn walks up or down for as long as `merit` rises.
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

  function walk(from: RuleSet, setting: Setting, stride: number): RuleSet {
    const next = moved(from, setting, stride)
    return next && meritOf(next) > meritOf(from) + WORTH_A_CHANGE ? next : from
  }

  let best = start
  for (const [round, stride] of STRIDES.entries()) {
    for (let pass = 0; pass < PASSES; pass++) {
      const before = best
      for (const [at, setting] of settings.entries()) {
        const down = walk(best, setting, -stride)
        best = down === best ? walk(best, setting, stride) : down
        progress(
          (round * PASSES + pass) * settings.length + at + 1,
          STRIDES.length * PASSES * settings.length,
        )
      }
      if (best === before) break
    }
  }
  return best
}

/** A setting with few values, such as a count of mistakes, always moves by one. */
function moved(rules: RuleSet, { path, min, max, step }: Setting, stride: number): RuleSet | undefined {
  const value = settingValue(rules, path)
  const steps = (max - min) / step <= 10 ? Math.sign(stride) : stride
  const next = Number(Math.min(max, Math.max(min, value + steps * step)).toFixed(2))
  const changed = next === value ? undefined : withField(rules, path, next)
  return changed?.ok ? changed.value : undefined
}
