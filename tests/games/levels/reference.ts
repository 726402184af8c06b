/**
 * The rules once more, written for plainness and sharing nothing with the engine. A state is
 * `{ x, y, t, line, shifts }`: the player, every position held, and the shifts in the order made.
 */

import { seededRandom } from '#core/random'

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] }
const each = (verb) => Object.keys(STEPS).map((direction) => `${verb} ${direction}`)
export const WORDS = [...each('move'), 'wait', ...each('push'), ...each('pull'), 'rift', 'tunnel']

const same = (a, b) => a !== undefined && a.x === b.x && a.y === b.y

export function referenceGame({ level, behavior, rules }) {
  const { width, height, timeDepth, start } = level.map
  const objects = level.instances.map(({ id, archetype, position }) => {
    const { kind, components } = level.archetypes[archetype]
    const has = Object.fromEntries(components.map((component) => [component.kind, component]))
    const policy = behavior.policies[behavior.assignments[id]]
    const route = policy ? policy.path && { ...policy, loops: policy.kind === 'PatrolLoop' } : has.Patrol
    const patrol = has.TimePersistent && route
    const profile = behavior.detectionAssignments?.[id] ?? behavior.defaultDetectionProfile
    const own = kind === 'enemy' ? behavior.detectionProfiles?.[profile] : undefined
    const detection = kind === 'enemy' || patrol ? (own ?? rules.detection) : undefined
    return { id, position, has, patrol, detection }
  })
  const watchers = objects.filter(({ detection }) => detection?.enabled)
  const onBoard = ({ x, y }) => x >= 0 && y >= 0 && x < width && y < height

  function whereIs(object, t, shifts) {
    const shift = shifts.findLast((made) => made.id === object.id && made.t <= t)
    if (shift) return shift
    if (!object.has.TimePersistent) return object.position.t === t ? object.position : undefined
    if (!object.patrol) return object.position
    const { path, loops } = object.patrol
    if (loops || path.length === 1) return path[t % path.length]
    const phase = t % (2 * path.length - 2)
    return path[phase < path.length ? phase : 2 * path.length - 2 - phase]
  }

  const canMove = ({ has, patrol }) => Boolean(patrol ?? has.Pushable ?? has.Pullable)
  const mayBeIn = {}
  function objectsAt(cell, t, shifts) {
    const nearby = (mayBeIn[`${cell.x},${cell.y}`] ??= objects.filter(
      (o) => canMove(o) || same(o.position, cell),
    ))
    return nearby.filter((object) => same(whereIs(object, t, shifts), cell))
  }

  /** The line passes through a cell's inside if that cell's corners lie on both sides of it. */
  function liesBetween(cell, a, b) {
    if (same(cell, a) || same(cell, b)) return false
    if ((cell.x - a.x) * (cell.x - b.x) > 0 || (cell.y - a.y) * (cell.y - b.y) > 0) return false
    const [dx, dy] = [b.x - a.x, b.y - a.y]
    return 2 * Math.abs((cell.x - a.x) * dy - (cell.y - a.y) * dx) < Math.abs(dx) + Math.abs(dy)
  }

  function sees(watcher, cell, t, shifts, margin = 0) {
    const eye = whereIs(watcher, t, shifts)
    const range = watcher.detection.maxDistance + margin
    if (!eye || Math.abs(eye.x - cell.x) + Math.abs(eye.y - cell.y) > range) return false
    return !objects.some((object) => {
      const there = object.has.BlocksVision && whereIs(object, t, shifts)
      return there && liesBetween(there, eye, cell)
    })
  }

  function shift(movers, [dx, dy], foundAt, t, shifts) {
    const made = []
    for (const mover of movers) {
      const from = whereIs(mover, foundAt, shifts)
      const to = { id: mover.id, x: from.x + dx, y: from.y + dy, t }
      if (!onBoard(to)) return undefined
      for (let later = t; later < timeDepth; later++) {
        if (!same(whereIs(mover, later, shifts), from)) return undefined
        if (objectsAt(to, later, shifts).some((other) => !movers.includes(other))) return undefined
      }
      made.push(to)
    }
    return [...shifts, ...made]
  }

  function shiftsAfter({ x, y, t, shifts }, verb, step) {
    if (verb === 'pull') {
      const behind = objectsAt({ x: x - step[0], y: y - step[1] }, t, shifts)
      const pulled = rules.interaction.allowPull && behind.find((object) => object.has.Pullable)
      return pulled ? shift([pulled], step, t, t + 1, shifts) : undefined
    }
    if (verb !== 'push') return shifts
    const row = []
    for (let far = 1; ; far++) {
      const cell = { x: x + far * step[0], y: y + far * step[1] }
      const blockers = objectsAt(cell, t + 1, shifts).filter((object) => object.has.BlocksMovement)
      if (blockers.length === 0) break
      row.push(...blockers)
    }
    if (row.length === 0) return shifts
    if (row.length > rules.interaction.maxPushChain || row.some((object) => !object.has.Pushable))
      return undefined
    return shift(row, step, t + 1, t + 1, shifts)
  }

  /** The next state with its `outcome` (won, detected, paradox or playing), or nothing if it is refused. */
  function act(state, word) {
    const { x, y, t } = state
    const [verb, direction] = word.split(' ')
    const step = STEPS[direction] ?? [0, 0]
    let to = { x: x + step[0], y: y + step[1], t: t + 1 }
    if (verb === 'rift') to.t = t - Math.abs(rules.rift.defaultDelta)
    if (verb === 'tunnel') to = objectsAt(state, t, state.shifts).find((o) => o.has.Rift)?.has.Rift.target
    if (!to || !onBoard(to) || to.t < 0 || to.t >= timeDepth) return undefined
    if (state.line.some((self) => same(self, to) && self.t === to.t)) return undefined
    const shifts = shiftsAfter(state, verb, step)
    if (!shifts) return undefined
    const here = objectsAt(to, to.t, shifts)
    if (here.some((object) => object.has.BlocksMovement)) return undefined
    const line = [...state.line, to]
    const byId = (id) => objects.find((object) => object.id === id)
    const isSeen = (watcher) =>
      line.some((self) => self.t === to.t - watcher.detection.delayTurns && sees(watcher, self, to.t, shifts))
    let outcome = 'playing'
    if (shifts.some((made) => !same(whereIs(byId(made.id), made.t, shifts), made))) outcome = 'paradox'
    else if (here.some((object) => object.has.Exit)) outcome = 'won'
    else if (watchers.some(isSeen)) outcome = 'detected'
    return { x: to.x, y: to.y, t: to.t, line, shifts, outcome }
  }

  const first = { x: start.x, y: start.y, t: start.t, line: [start], shifts: [], outcome: 'playing' }
  return { first, act, sees, whereIs, objectsAt, objects, watchers }
}

export function wins(pack, solution) {
  const game = referenceGame(pack)
  const end = solution.reduce(
    (state, word) => state?.outcome === 'playing' && game.act(state, word),
    game.first,
  )
  return end?.outcome === 'won'
}

/** A long legal run that favours shifts and time jumps, cut where it first gets to its last new cell. */
export function randomRun(game, seed) {
  const random = seededRandom('run', seed)
  const words = []
  let run = { words: [], end: game.first }
  for (let state = game.first; words.length < 40;) {
    const choices = WORDS.flatMap((word) => {
      const next = game.act(state, word)
      if (next?.outcome !== 'playing') return []
      const isNew = !state.line.some((self) => same(self, next))
      const isSpecial = next.shifts.length > state.shifts.length || next.t <= state.t
      return Array.from({ length: isNew || isSpecial ? 4 : 1 }, () => ({ word, next, isNew }))
    })
    if (choices.length === 0) break
    const { word, next, isNew } = random.pick(choices)
    words.push(word)
    state = next
    if (isNew) run = { words: [...words], end: next }
  }
  return run
}

/**
 * Tries every world line, with no merging. It gives the least [actions, jumps, shifts, close calls] of any
 * win, `null` if there is none, or `undefined` if there are more than `limit` lines.
 */
export function exhaustiveBest(pack, limit) {
  const game = referenceGame(pack)
  let lines = [{ state: game.first, cost: [0, 0, 0, 0] }]
  for (let tried = 0; lines.length > 0;) {
    if ((tried += lines.length) > limit) return undefined
    const longer = lines.flatMap(({ state, cost }) =>
      WORDS.flatMap((word) => {
        const next = game.act(state, word)
        const shifted = next && next.shifts.length > state.shifts.length
        if (!next || (word.startsWith('push') && !shifted)) return []
        const calls = game.watchers.filter((watcher) => game.sees(watcher, next, next.t, next.shifts, 1))
        const added = [1, Number(word === 'rift' || word === 'tunnel'), Number(shifted), calls.length]
        return [{ state: next, cost: cost.map((sum, at) => sum + added[at]) }]
      }),
    )
    const wins = longer.filter(({ state }) => state.outcome === 'won').map(({ cost }) => cost)
    if (wins.length > 0) return wins.sort((a, b) => a[1] - b[1] || a[2] - b[2] || a[3] - b[3])[0]
    lines = longer.filter(({ state }) => state.outcome === 'playing')
  }
  return null
}

/** The exploration's three counts, as plainly as they can be had. */
export function referenceExploration(pack, cap) {
  const game = referenceGame(pack)
  const movables = game.objects.filter(({ has }) => has.Pushable ?? has.Pullable)
  const keyOf = ({ x, y, t, shifts }) => {
    const ends = movables.map((object) => game.whereIs(object, pack.level.map.timeDepth - 1, shifts))
    return JSON.stringify([x, y, t, ends.map((end) => end && [end.x, end.y])])
  }
  const queue = [game.first]
  const seen = new Set([keyOf(game.first)])
  const counts = { visited: 0, deadEnds: 0, fragile: 0 }
  for (let won = false; !won && counts.visited < Math.min(cap, queue.length);) {
    const state = queue[counts.visited++]
    const earlier = { ...state, shifts: state.shifts.filter((made) => made.t <= state.t + 1) }
    const known = queue.length
    let fragile = false
    for (const word of WORDS) {
      const next = game.act(state, word)
      if (next ? next.outcome === 'paradox' : word !== 'tunnel' && game.act(earlier, word)) fragile = true
      if (next?.outcome === 'won') won = true
      if (next?.outcome !== 'playing' || seen.has(keyOf(next))) continue
      seen.add(keyOf(next))
      queue.push(next)
    }
    if (!won && queue.length === known) counts.deadEnds++
    if (fragile) counts.fragile++
  }
  return counts
}
