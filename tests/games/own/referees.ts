// Rules written a second time, on plain grids, to check the templates' solutions by the names of their moves.

const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }

function cellsWith(symbols, rows) {
  return rows.flatMap((row, y) =>
    Array.from(row).flatMap((symbol, x) => (symbols.includes(symbol) ? [[x, y]] : [])),
  )
}

function sokobanStart(rows) {
  return { player: cellsWith('@+', rows)[0], boxes: cellsWith('$*', rows).map(String) }
}

function sokobanPushes(rows, { player, boxes }) {
  const isFree = ([x, y]) => (rows[y]?.[x] ?? '#') !== '#' && !boxes.includes(`${x},${y}`)
  const reached = new Map([[String(player), player]])
  const pushes = new Map()
  for (const [x, y] of reached.values()) {
    for (const [way, [dx, dy]] of Object.entries(WAYS)) {
      const [near, far] = [1, 2].map((steps) => [x + steps * dx, y + steps * dy])
      if (isFree(near)) reached.set(String(near), near)
      if (!boxes.includes(String(near)) || !isFree(far)) continue
      const moved = boxes.map((box) => (box === String(near) ? String(far) : box)).sort()
      pushes.set(`push ${near[0] + 1},${near[1] + 1} ${way}`, { player: near, boxes: moved })
    }
  }
  return pushes
}

function isSokobanWon(rows, { boxes }) {
  return boxes.map((box) => box.split(',')).every(([x, y]) => '.*+'.includes(rows[y][x]))
}

export function winsSokoban(rows, solution) {
  const end = solution.reduce(
    (state, push) => state && sokobanPushes(rows, state).get(push),
    sokobanStart(rows),
  )
  return Boolean(end) && isSokobanWon(rows, end)
}

/** By a search that knows no deadlock. */
export function fewestPushes(rows) {
  const seen = new Map([['start', [sokobanStart(rows), 0]]])
  for (const [state, pushes] of seen.values()) {
    if (isSokobanWon(rows, state)) return pushes
    for (const next of sokobanPushes(rows, state).values()) {
      if (!seen.has(JSON.stringify(next))) seen.set(JSON.stringify(next), [next, pushes + 1])
    }
  }
  return undefined
}

export function winsSlidingBlocks(rows, solution) {
  const grid = rows.map((row) => Array.from(row))
  for (const [letter, way, far] of solution.map((move) => move.split(' '))) {
    const [dx, dy] = WAYS[way]
    for (let step = 0; step < far; step++) {
      const cells = cellsWith(letter, grid)
      const liesAcross = cells[0][1] === cells[1][1]
      if (liesAcross !== (dy === 0)) return false
      if (!cells.every(([x, y]) => ['.', letter].includes(grid[y + dy]?.[x + dx]))) return false
      for (const [x, y] of cells) grid[y][x] = '.'
      for (const [x, y] of cells) grid[y + dy][x + dx] = letter
    }
  }
  return grid.some((row) => row.at(-1) === 'A')
}
