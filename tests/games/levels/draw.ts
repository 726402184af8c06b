import { unwrap } from '#core/result'
import { buildPack } from '#games/levels/engine/build'
import { compilePack } from '#games/levels/engine/compile'

/**
 * A pack from rows of characters: `@` start, `X` exit, `#` wall, `b` box, `B` box that blocks vision,
 * `E` enemy, `O` tunnel, `.` floor. Objects are numbered in reading order, as `box.1`, `enemy.2`, `rift.1`.
 *
 * `guards[i]` adds `route` (as [x, y] pairs), `loops` or `watch` to the i-th `E`. `tunnels[i]` gives the i-th
 * `O` its `target` ([x, y, t]) and perhaps its only time `t`. Other options are fields of the blueprint.
 */
export function drawPack(rows, { guards = [], tunnels = [], ...options } = {}) {
  const cellsOf = (marks) =>
    rows.flatMap((row, y) => row.split('').flatMap((mark, x) => (marks.includes(mark) ? [{ x, y }] : [])))
  return buildPack({
    id: 'drawn',
    name: 'Drawn',
    width: rows[0].length,
    height: rows.length,
    timeDepth: 12,
    start: cellsOf('@')[0],
    exits: cellsOf('X'),
    walls: cellsOf('#'),
    boxes: cellsOf('bB').map((cell) => ({ ...cell, screen: rows[cell.y][cell.x] === 'B' })),
    guards: cellsOf('E').map((cell, at) => ({
      ...guards[at],
      route: guards[at]?.route?.map(([x, y]) => ({ x, y })) ?? [cell],
    })),
    tunnels: cellsOf('O').map((cell, at) => {
      const [x, y, t] = tunnels[at].target
      return { ...cell, t: tunnels[at].t, target: { x, y, t } }
    }),
    riftDelta: 3,
    maxPushChain: 2,
    allowPull: true,
    watch: { range: 2, delay: 1 },
    ...options,
  })
}

export function drawBoard(rows, options) {
  return unwrap(compilePack(drawPack(rows, options)))
}
