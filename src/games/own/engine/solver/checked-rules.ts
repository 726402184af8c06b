import { count } from '#core/text'
import { BrokenContract, faultOf, lineOfError, lineOfFunction, shown, type Fault } from './fault'
import { hashKey } from './key-table'
import { deepFreeze, defaultKey, isScalar, isState } from './state'

interface Position {
  state: unknown
  /** States with one key are the same. */
  key: string
}

interface Move extends Position {
  name: string
  hash: number
}

const REQUIRED = ['moves', 'won'] as const
const OPTIONAL = ['key', 'estimate', 'draw', 'between'] as const

type Part = (typeof REQUIRED)[number] | (typeof OPTIONAL)[number]
type Written = Record<Part, (state: unknown, next?: unknown) => unknown> & { start: unknown }

/** A list that goes on for longer is taken to be endless. */
const MAX_MOVES = 100_000
const MAX_BOARDS_BETWEEN = 10_000

const SHAPE = 'Return { start, moves, won }.'
const PAIRS = 'Give a list of pairs, such as [["left", nextState]].'

/** A script's rules for one level. Every answer is checked here, so that the solver can trust it. */
export class CheckedRules {
  start!: Position
  private written!: Written
  /** The script's function that ran last, and so is to blame for a bad answer. */
  private running: unknown
  private lineOfChange: number | undefined
  private wonHasAnswered = false

  constructor(
    private readonly source: string,
    private readonly alive: () => void,
  ) {}

  setUp(rules: unknown, level: unknown): void {
    if (typeof rules !== 'function') {
      throw new BrokenContract(
        rules === undefined ? 'The script has no default export' : 'The default export is not a function',
        'Write: export default function rules(level) { … }',
      )
    }
    this.running = rules
    const written: unknown = rules(level)
    this.alive()
    if (typeof written !== 'object' || !isState(written)) throw wrong('rules(level)', written, SHAPE)
    const parts = (this.written = written as Written)
    if (!isState(parts.start)) {
      throw new BrokenContract(
        `The rules have ${shown(parts.start)} for start`,
        'Give the first state as start.',
      )
    }
    for (const part of [...REQUIRED, ...OPTIONAL.filter((optional) => this.has(optional))]) {
      if (typeof parts[part] === 'function') continue
      throw new BrokenContract(
        `The rules have ${shown(parts[part])} for ${part}`,
        `Give ${part} as a function.`,
      )
    }
    this.start = { state: parts.start, key: this.keyOf(parts.start) }
  }

  has(part: Part): boolean {
    return this.written[part] !== undefined
  }

  lineOf(part: Part): number | undefined {
    return lineOfFunction(this.source, this.written[part])
  }

  faultOf(error: unknown): Fault {
    return faultOf(error, this.lineOfChange ?? lineOfFunction(this.source, this.running))
  }

  moves(state: unknown, key: string): Move[] {
    this.running = this.written.moves
    const offered = this.written.moves(state)
    if (!isIterable(offered)) throw wrong('moves(state)', offered, PAIRS)
    const moves: Move[] = []
    for (const pair of offered) {
      if (!Array.isArray(pair) || pair.length < 2 || !isScalar(pair[0])) {
        throw new BrokenContract(`moves(state) gave ${shown(pair)} as a move`, PAIRS)
      }
      const next: unknown = pair[1]
      const name = typeof pair[0] === 'string' ? pair[0] : String(pair[0])
      if (!isState(next)) {
        const cause = `moves(state) gave ${shown(next)} as the state after ${shown(name)}`
        throw new BrokenContract(cause, 'Leave out a move that cannot be made.')
      }
      if (moves.length === MAX_MOVES) throw endless('moves(state)', count(MAX_MOVES, 'move'))
      const nextKey = this.keyOf(next)
      moves.push({ name, state: next, key: nextKey, hash: hashKey(nextKey) })
      this.alive()
      this.running = this.written.moves
    }
    this.alive()
    // A generator may hand out one object again and again, changing it in between.
    const first = Array.isArray(offered) ? undefined : moves[0]
    if (this.hasChanged(state, key) || (first && this.hasChanged(first.state, first.key)))
      this.refuseChange(state)
    return moves
  }

  won(state: unknown): boolean {
    this.running = this.written.won
    const won = this.written.won(state)
    this.alive()
    if (won !== undefined) this.wonHasAnswered = true
    if (typeof won === 'boolean') return won
    // These are truthy whatever they hold.
    if (won instanceof Promise || Array.isArray(won)) throw wrong('won(state)', won, 'Return true or false.')
    return Boolean(won)
  }

  /** A forgotten `return` must not pass for a proof that no state is won. */
  checkWonHasAnswered(): void {
    this.running = this.written.won
    if (!this.wonHasAnswered) throw wrong('won(state)', undefined, 'Return true or false.')
  }

  /** In whole moves. It is 0 for a script that gives none. */
  estimate(state: unknown): number {
    if (!this.written.estimate) return 0
    this.running = this.written.estimate
    const estimate = this.written.estimate(state)
    this.alive()
    // The margin keeps a rounding error, as in 0.1 × 30, from adding a move.
    if (typeof estimate === 'number' && estimate >= 0) return Math.max(0, Math.ceil(estimate - 1e-9))
    throw wrong('estimate(state)', estimate, 'Return a number from 0 up, or Infinity for a lost state.')
  }

  draw(state: unknown): string[] {
    this.running = this.written.draw
    return this.rowsOf(this.written.draw(state), 'draw(state)')
  }

  between(state: unknown, next: unknown): string[][] {
    if (!this.has('between')) return []
    this.running = this.written.between
    const passed = this.written.between(state, next)
    if (!isIterable(passed)) throw wrong('between(state, next)', passed, 'Return a list of boards.')
    const boards: string[][] = []
    for (const board of passed) {
      if (boards.length === MAX_BOARDS_BETWEEN) {
        throw endless('between(state, next)', count(MAX_BOARDS_BETWEEN, 'board'))
      }
      boards.push(this.rowsOf(board, 'between(state, next)'))
    }
    return boards
  }

  /** For a solution that does not play out as it did in the search. */
  refuseUnrepeatable(): never {
    this.running = this.written.key ?? this.written.moves
    throw new BrokenContract(
      'Two states that count as the same behaved differently',
      'Keep all that changes during play in the state, and in its key.',
    )
  }

  private keyOf(state: unknown): string {
    if (!this.written.key) return defaultKey(state)
    this.running = this.written.key
    const key = this.written.key(state)
    if (!isScalar(key)) throw wrong('key(state)', key, 'Return a string.')
    if (key !== '[object Object]') return typeof key === 'string' ? key : String(key)
    throw wrong('key(state)', key, 'That is what any object gives as text, so name its fields.')
  }

  private hasChanged(state: unknown, key: string): boolean {
    return typeof state === 'object' && this.keyOf(state) !== key
  }

  /** With the state frozen, the line that changes it throws. */
  private refuseChange(state: unknown): never {
    try {
      deepFreeze(state)
      Array.from(this.written.moves(state) as Iterable<unknown>)
    } catch (error) {
      if (error instanceof TypeError) this.lineOfChange = lineOfError(error)
    }
    this.running = this.written.moves
    throw new BrokenContract(
      'The script changed a state that the solver still needs',
      'Copy whatever a move changes, as in { ...state, items: [...state.items, item] }.',
    )
  }

  private rowsOf(board: unknown, call: string): string[] {
    this.alive()
    const lines: unknown = typeof board === 'string' ? board.split('\n') : board
    const rows =
      Array.isArray(lines) && lines.map((row: unknown) => (Array.isArray(row) ? row.join('') : row))
    if (rows && rows.every((row) => typeof row === 'string')) return rows
    throw new BrokenContract(`${call} gave ${shown(board)} as a board`, 'A board is a list of rows of text.')
  }
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value
}

function wrong(call: string, answer: unknown, fix: string): BrokenContract {
  if (!(answer instanceof Promise)) return new BrokenContract(`${call} returned ${shown(answer)}`, fix)
  // Left unhandled, its rejection would end the sandbox before this message is out.
  answer.catch(() => {})
  return new BrokenContract(
    `${call} returned a promise`,
    'Rules cannot wait for anything, so remove “async”.',
  )
}

function endless(call: string, limit: string): BrokenContract {
  return new BrokenContract(`${call} gave more than ${limit}`, 'Check that its loop ends.')
}
