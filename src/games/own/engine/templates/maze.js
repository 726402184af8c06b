// A maze. Walk to the exit. A key opens one door, and on ice you slide until something stops you.

export const legend = {
  '#': { name: 'wall', shape: 'wall' },
  '.': { name: 'floor', shape: 'floor' },
  '@': { name: 'player', shape: 'player' },
  k: { name: 'key', shape: 'key', color: '#e9b93f' },
  D: { name: 'door', shape: 'door', color: '#e9b93f' },
  '~': { name: 'ice', shape: 'tile', color: '#7cc7ee' },
  E: { name: 'exit', shape: 'exit' },
}

const DIRECTIONS = Object.entries({ up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] })

export default function rules({ rows }) {
  const startY = rows.findIndex((row) => row.includes('@'))
  if (startY < 0) throw new Error('The level has no player (@)')
  // `gone` lists the keys that were taken and the doors that were opened.
  const at = (x, y, gone) => (rows[y]?.[x] === '@' || gone.includes(`${x},${y}`) ? '.' : rows[y]?.[x])
  const shown = (state, x, y) => (x === state.x && y === state.y ? '@' : at(x, y, state.gone))

  function step(state, dx, dy) {
    const next = { ...state, x: state.x + dx, y: state.y + dy }
    const ahead = at(next.x, next.y, state.gone) ?? '#'
    if (ahead === '#' || (ahead === 'D' && state.keys === 0)) return undefined
    if (ahead === '~') return step(next, dx, dy) ?? next
    if (ahead !== 'k' && ahead !== 'D') return next
    const gone = [...state.gone, `${next.x},${next.y}`].sort((a, b) => (a < b ? -1 : 1))
    return { ...next, gone, keys: state.keys + (ahead === 'k' ? 1 : -1) }
  }

  return {
    start: { x: rows[startY].indexOf('@'), y: startY, keys: 0, gone: [] },
    moves: (state) => DIRECTIONS.map(([name, way]) => [name, step(state, ...way)]).filter(([, next]) => next),
    won: ({ x, y }) => rows[y][x] === 'E',
    draw: (state) => rows.map((row, y) => Array.from(row, (_, x) => shown(state, x, y)).join('')),
  }
}
