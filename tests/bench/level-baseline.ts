import { referenceGame, WORDS } from '../games/levels/reference'

/**
 * The yardstick for the solver: breadth first, with ordinary objects and string keys over (cell, time, the
 * times at which a past self is seen, shifts). It gives the length of the first win, or `undefined`.
 */
export function baselineShortest(pack) {
  const game = referenceGame(pack)
  const { timeDepth } = pack.level.map

  function keyOf({ x, y, t, line, shifts }) {
    const seenAt = new Set()
    for (const watcher of game.watchers) {
      for (const self of line) {
        const then = self.t + watcher.detection.delayTurns
        if (then < timeDepth && game.sees(watcher, self, then, shifts)) seenAt.add(then)
      }
    }
    const made = shifts.map((shift) => `${shift.id} ${shift.x} ${shift.y} ${shift.t}`)
    return `${x} ${y} ${t}|${[...seenAt].sort().join()}|${made.sort().join()}`
  }

  const known = new Set([keyOf(game.first)])
  const queue = [game.first]
  for (const state of queue) {
    for (const word of WORDS) {
      const next = game.act(state, word)
      if (next?.outcome === 'won') return state.line.length
      if (next?.outcome !== 'playing') continue
      const key = keyOf(next)
      if (known.has(key)) continue
      known.add(key)
      queue.push(next)
    }
  }
  return undefined
}
