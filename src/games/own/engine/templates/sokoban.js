// Sokoban. A move is a push, so a solution has the fewest pushes. The level is won when every box is on a goal.

export const legend = {
  '#': { name: 'wall', shape: 'wall' },
  ' ': { name: 'floor', shape: 'floor' },
  '-': { name: 'floor', shape: 'floor' },
  _: { name: 'floor', shape: 'floor' },
  '.': { name: 'goal', shape: 'goal' },
  $: { name: 'box', shape: 'crate' },
  '*': { name: 'box on a goal', shape: 'crate', under: '.' },
  '@': { name: 'player', shape: 'player' },
  '+': { name: 'player on a goal', shape: 'player', under: '.' },
}

const OTHER_SPELLINGS = { p: '@', P: '+', b: '$', B: '*' }
const DIRECTIONS = ['up', 'left', 'right', 'down']
const [FREE, BLOCKED, REACHED] = [0, 1, 2]
/** The distance of a goal that is out of reach. */
const FAR = 1e6

export default function rules({ rows, width, height }) {
  // A cell is a number. A ring of walls goes round the board, so that no step can leave it.
  const stride = width + 2
  const steps = [-stride, -1, 1, stride]
  const cellAt = (x, y) => (y + 1) * stride + x + 1
  const board = Array(stride * (height + 2)).fill('#')
  rows.forEach((row, y) => {
    const symbols = Array.from(row.padEnd(width), (symbol) => OTHER_SPELLINGS[symbol] ?? symbol)
    symbols.forEach((symbol, x) => (board[cellAt(x, y)] = symbol))
  })
  const cellsWith = (symbols) => board.flatMap((symbol, cell) => (symbols.includes(symbol) ? [cell] : []))
  const [players, boxes, goals] = ['@+', '$*', '.*+'].map(cellsWith)
  const stranger = board.find((symbol) => !legend[symbol])
  if (stranger) throw new Error(`Sokoban has no symbol “${stranger}”`)
  if (players.length !== 1) throw new Error(`The level needs one player (@), and has ${players.length}`)
  if (boxes.length === 0) throw new Error('The level has no box ($)')
  if (boxes.length > goals.length) {
    throw new Error(`The level has more boxes (${boxes.length}) than goals (${goals.length})`)
  }

  const isWall = Uint8Array.from(board, (symbol) => symbol === '#')
  const isGoal = Uint8Array.from(board, (symbol) => '.*+'.includes(symbol))
  const names = board.map((_, cell) =>
    DIRECTIONS.map((way) => `push ${cell % stride},${Math.floor(cell / stride)} ${way}`),
  )

  // These are filled anew for each state, which is much faster than making new ones.
  const marks = new Uint8Array(board.length)
  const stack = new Int32Array(board.length)

  /** Marks where the player can walk, and returns the first such cell. It heads for the top left, and ends at `stop`. */
  function walk({ player, boxes }, stop = 0) {
    marks.set(isWall)
    for (const box of boxes) marks[box] = BLOCKED
    marks[player] = REACHED
    stack[0] = player
    let first = player
    for (let size = 1; size > 0 && first !== stop;) {
      const from = stack[--size]
      for (let way = 3; way >= 0; way--) {
        const cell = from + steps[way]
        if (marks[cell] !== FREE) continue
        marks[cell] = REACHED
        stack[size++] = cell
        if (cell < first) first = cell
      }
    }
    return first
  }

  walk({ player: players[0], boxes: [] })
  const floor = board.flatMap((_, cell) => (marks[cell] === REACHED ? [cell] : []))

  /** Walking is free, so two states are the same if the player can walk from one to the other. */
  function key(state) {
    const firstFree = floor.find((cell) => !state.boxes.includes(cell))
    return String.fromCodePoint(walk(state, firstFree), ...state.boxes)
  }

  function moves(state) {
    walk(state)
    const pushes = []
    for (const box of state.boxes) {
      for (let way = 0; way < 4; way++) {
        const to = box + steps[way]
        if (marks[box - steps[way]] !== REACHED || marks[to] === BLOCKED) continue
        pushes.push([names[box][way], { player: box, boxes: withBoxMoved(state.boxes, box, to) }])
      }
    }
    return pushes
  }

  /** The fewest pushes from each cell to a goal, for a box that is alone on the board. */
  function pushesTo(goal) {
    const pushes = new Int32Array(board.length).fill(FAR)
    pushes[goal] = 0
    const cells = [goal]
    for (const cell of cells) {
      for (const step of steps) {
        if (isWall[cell + step] || isWall[cell + 2 * step] || pushes[cell + step] < FAR) continue
        pushes[cell + step] = pushes[cell] + 1
        cells.push(cell + step)
      }
    }
    return pushes
  }
  const distances = goals.map(pushesTo)
  // From a dead cell, such as a corner, a box reaches no goal.
  const isDead = Uint8Array.from(board, (_, cell) => distances.every((pushes) => pushes[cell] === FAR))

  /** Whether a box can never move to any use. While its neighbours are asked, it counts as a wall. */
  function isFrozen(box, boxes) {
    isWall[box] = 1
    const frozen = isHeld(box - 1, box + 1, boxes) && isHeld(box - stride, box + stride, boxes)
    isWall[box] = 0
    return frozen
  }

  function isHeld(before, after, boxes) {
    if (isWall[before] || isWall[after] || (isDead[before] && isDead[after])) return true
    return (
      (boxes.includes(before) && isFrozen(before, boxes)) || (boxes.includes(after) && isFrozen(after, boxes))
    )
  }

  const cheapestPairing = pairing(distances)

  function estimate({ boxes }) {
    for (const box of boxes) if (isDead[box] || (!isGoal[box] && isFrozen(box, boxes))) return Infinity
    const pushes = cheapestPairing(boxes)
    return pushes < FAR ? pushes : Infinity
  }

  function draw({ player, boxes }) {
    const symbolAt = (cell) => {
      if (cell === player) return isGoal[cell] ? '+' : '@'
      if (boxes.includes(cell)) return isGoal[cell] ? '*' : '$'
      return isGoal[cell] ? '.' : '#-_'.includes(board[cell]) ? board[cell] : ' '
    }
    const rowAt = (y) => Array.from({ length: width }, (_, x) => symbolAt(cellAt(x, y))).join('')
    return rows.map((row, y) => rowAt(y).trimEnd().padEnd(row.length))
  }

  /** The player's walk to the box that is pushed next. */
  function between(state, next) {
    const to = next.boxes.find((box) => !state.boxes.includes(box))
    const cameFrom = new Map([[state.player, undefined]])
    for (const [from] of cameFrom) {
      for (const cell of steps.map((step) => from + step)) {
        if (!isWall[cell] && !state.boxes.includes(cell) && !cameFrom.has(cell)) cameFrom.set(cell, from)
      }
    }
    const boards = []
    for (let player = 2 * next.player - to; player !== state.player; player = cameFrom.get(player)) {
      boards.unshift(draw({ ...state, player }))
    }
    return boards
  }

  return {
    start: { player: players[0], boxes },
    moves,
    won: ({ boxes }) => boxes.every((box) => isGoal[box]),
    key,
    estimate,
    draw,
    between,
  }
}

/** Boxes stay in order, so that one arrangement has one key. */
function withBoxMoved(boxes, from, to) {
  const moved = boxes.slice()
  let at = moved.indexOf(from)
  for (; at > 0 && moved[at - 1] > to; at--) moved[at] = moved[at - 1]
  for (; at < moved.length - 1 && moved[at + 1] < to; at++) moved[at] = moved[at + 1]
  moved[at] = to
  return moved
}

/** The fewest pushes that take each box to a goal of its own, by the Hungarian method. */
function pairing(distances) {
  const goals = distances.length
  const column = () => new Float64Array(goals + 1)
  const [boxPrice, goalPrice, slack, visited] = [column(), column(), column(), column()]
  // The place after the last goal is a spare one, where each box starts.
  const [owner, previous] = [new Int32Array(goals + 1), new Int32Array(goals + 1)]
  return (boxes) => {
    boxPrice.fill(0)
    goalPrice.fill(0)
    owner.fill(-1)
    for (let box = 0; box < boxes.length; box++) {
      let goal = goals
      owner[goal] = box
      slack.fill(Infinity)
      visited.fill(0)
      while (owner[goal] >= 0) {
        const from = goal
        let least = Infinity
        visited[from] = 1
        for (let other = 0; other < goals; other++) {
          if (visited[other]) continue
          const cost = distances[other][boxes[owner[from]]] - boxPrice[owner[from]] - goalPrice[other]
          if (cost < slack[other]) {
            slack[other] = cost
            previous[other] = from
          }
          if (slack[other] < least) {
            least = slack[other]
            goal = other
          }
        }
        for (let other = 0; other <= goals; other++) {
          if (visited[other]) {
            boxPrice[owner[other]] += least
            goalPrice[other] -= least
          } else slack[other] -= least
        }
      }
      for (; goal !== goals; goal = previous[goal]) owner[goal] = owner[previous[goal]]
    }
    return Math.abs(goalPrice[goals])
  }
}
