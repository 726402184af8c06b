// A maze. Walk to the exit. A key opens one door, and on ice you slide until something stops you.

export const legend = {
  '#': { name: 'wall', shape: 'wall' },
  '.': { name: 'floor', shape: 'floor' },
  '@': { name: 'player', shape: 'player' },
  k: { name: 'key', shape: 'key' },
  D: { name: 'door', shape: 'door' },
  '~': { name: 'ice', shape: 'tile', color: '#7cc7ee' },
  E: { name: 'exit', shape: 'exit' },
}

const DIRECTIONS = Object.entries({ up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] })
const put = (rows, x, y, symbol) => rows.with(y, rows[y].slice(0, x) + symbol + rows[y].slice(x + 1))

function step({ x, y, keys, rows }, dx, dy) {
  const ahead = rows[y + dy]?.[x + dx] ?? '#'
  if (ahead === '#' || (ahead === 'D' && keys === 0)) return undefined
  const next = { x: x + dx, y: y + dy, keys, rows }
  if (ahead === 'k') return { ...next, keys: keys + 1, rows: put(rows, next.x, next.y, '.') }
  if (ahead === 'D') return { ...next, keys: keys - 1, rows: put(rows, next.x, next.y, '.') }
  return (ahead === '~' && step(next, dx, dy)) || next
}

export default function rules({ rows }) {
  const y = rows.findIndex((row) => row.includes('@'))
  if (y < 0) throw new Error('The level has no player (@)')
  const x = rows[y].indexOf('@')
  return {
    start: { x, y, keys: 0, rows: put(rows, x, y, '.') },
    moves: (state) => DIRECTIONS.map(([name, way]) => [name, step(state, ...way)]).filter(([, next]) => next),
    won: (state) => state.rows[state.y][state.x] === 'E',
    draw: (state) => put(state.rows, state.x, state.y, '@'),
  }
}
