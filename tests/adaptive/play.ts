import { seededRandom } from '#core/random'

/** One child's attempts, dense around every threshold of the presets, with a long break now and then. */
export function randomAttempts(seed, length) {
  const random = seededRandom('attempts', seed)
  let clock = Date.UTC(2026, 0, 1)
  return Array.from({ length }, () => {
    const startedAt =
      clock + (random.chance(0.03) ? 168 * 3_600_000 - random.int(0, 1) : random.int(0, 20_000))
    const duration = random.chance(0.4) ? random.pick([3, 5, 10, 45, 60]) : random.int(1000, 70_000) / 1000
    clock = startedAt + Math.round(duration * 1000)
    const [mistakes, longPauses] = [random.pick([0, 0, 0, 1, 1, 2, 3, 5]), random.pick([0, 0, 0, 0, 1, 2])]
    return { startedAt, duration, mistakes, longPauses, quit: random.chance(0.07) }
  })
}
