import { isJsonObject } from '#core/json'
import { count } from '#core/text'
import type { Shape } from '../../engine/detail'
import { lookOf } from '../../engine/drawing/looks'
import { symbolCounts, type Level } from '../../engine/level'
import type { OwnModel } from '../../engine/model'

const MAX_LISTED = 24

/** The two separators that JSON leaves alone would end a comment, and let a level file write code. */
function quoted(text: string): string {
  const json = JSON.stringify(text).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')
  return text.includes("'") ? json : `'${json.slice(1, -1)}'`
}

const listed = (names: string[]) => [...new Set(names)].slice(0, MAX_LISTED).map(quoted).join(', ')

/** A short script that walks from one symbol to another, with notes on what these levels hold. */
export function starterFor(levels: readonly Level[], symbolNames: OwnModel['symbolNames'] = {}): string {
  const counts = levels.map(({ rows }) => symbolCounts(rows))
  const totals = symbolCounts(levels.flatMap(({ rows }) => rows))
  const symbols = [...totals.keys()].sort((a, b) => totals.get(b)! - totals.get(a)!)
  const names = new Map(Object.entries(symbolNames))
  const notes = [
    ...(symbols.length > 0 ? ['The symbols in your levels, commonest first:'] : []),
    ...symbols.slice(0, MAX_LISTED).map((symbol) => {
      const name = names.get(symbol)
      const used = count(counts.filter((each) => each.has(symbol)).length, 'level')
      return `  ${quoted(symbol)}${name ? ` (${quoted(name)})` : ''} is in ${used}`
    }),
    ...notesOnData(levels),
  ]
  const body = symbols.length > 0 ? walker(symbols, counts, names) : BLANK
  return [...notes.map((note) => `// ${note}`), body].join('\n')
}

function notesOnData(levels: readonly Level[]): string[] {
  const keys = levels.flatMap(({ record }) => (isJsonObject(record) ? Object.keys(record) : []))
  return [
    ...(keys.length > 0 ? [`level.record is the level as it was written: ${listed(keys)}`] : []),
    ...(levels.some(({ map }) => map)
      ? ['The map itself is in level.layers, level.objects and level.fields.']
      : []),
  ]
}

/** The wall, the player and the goal. */
const PARTS: { shapes: Shape[]; usual: RegExp }[] = [
  { shapes: ['wall'], usual: /[#█]/ },
  { shapes: ['player'], usual: /[@ps]/i },
  { shapes: ['goal', 'exit'], usual: /[egx>]/i },
]

function walker(symbols: string[], counts: Map<string, number>[], names: Map<string, string>): string {
  const onceIn = (symbol: string) => counts.filter((each) => each.get(symbol) === 1).length
  const free = new Set(symbols.toReversed().sort((a, b) => onceIn(b) - onceIn(a)))
  function take(fits: (symbol: string) => boolean): string | undefined {
    const symbol = [...free].find(fits)
    if (symbol !== undefined) free.delete(symbol)
    return symbol
  }
  const isNamedAs = (shapes: Shape[], symbol: string) =>
    names.has(symbol) && shapes.includes(lookOf(symbol, { [symbol]: { name: names.get(symbol) } }).shape)
  // Every part takes the symbol that is named for it before any goes by its letter, and by that before the rest.
  const [wall = '#', player, goal] = PARTS.map(({ shapes }) => take((each) => isNamedAs(shapes, each))).map(
    (named, at) => named ?? take((each) => PARTS[at]!.usual.test(each)),
  )
  const orAny = (symbol: string | undefined) => quoted(symbol ?? take(() => true) ?? '?')
  const floor = quoted(symbols.find((symbol) => /[. 0_-]/.test(symbol)) ?? ' ')
  return `
// These three are guesses.
const WALL = ${quoted(wall)}
const PLAYER = ${orAny(player)}
const GOAL = ${orAny(goal)}

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }

export default function rules(level) {
  const grid = level.rows.map((row) => [...row])
  const row = grid.findIndex((cells) => cells.includes(PLAYER))
  if (row < 0) throw new Error('The level has no ' + PLAYER)

  return {
    // A state is all that can change in play.
    start: { x: grid[row].indexOf(PLAYER), y: row },

    // Each move is its name and the state after it.
    *moves({ x, y }) {
      for (const [name, [dx, dy]] of Object.entries(STEPS)) {
        const cell = grid[y + dy]?.[x + dx] ?? WALL
        if (cell !== WALL) yield [name, { x: x + dx, y: y + dy }]
      }
    },

    won: ({ x, y }) => grid[y][x] === GOAL,

    // The board in a state, for playing a solution back.
    draw({ x, y }) {
      const board = level.rows.map((text) => [...text.replace(PLAYER, ${floor})])
      board[y][x] = PLAYER
      return board.map((cells) => cells.join(''))
    },
  }
}
`
}

const BLANK = `
export default function rules(level) {
  return {
    // A state is all that can change in play.
    start: 0,
    // Each move is its name and the state after it.
    moves: (state) => [['step', state + 1]],
    won: (state) => state === 3,
  }
}
`
