import type { numberParameters } from '#adaptive/activities'
import type { Random } from '#core/random'
import type { Step } from './step'

const ROUNDS = 3

/** Count the dots and pick the number, a few times over. */
export interface NumberBoard {
  activity: 'numbers'
  range: number
  /** For each round, which of the frame's places hold a dot. */
  rounds: boolean[][]
  round: number
}

export function newNumberBoard({ range }: ReturnType<typeof numberParameters>, random: Random): NumberBoard {
  const places = range <= 6 ? 6 : range <= 12 ? 12 : 20
  const amounts = random.shuffled(Array.from({ length: range }, (_, at) => at + 1)).slice(0, ROUNDS)
  const rounds = amounts.map((amount) =>
    random.shuffled(Array.from({ length: places }, (_, at) => at < amount)),
  )
  return { activity: 'numbers', range, rounds, round: 0 }
}

/** The frame on show. After the last round it stays. */
export function frameOf({ rounds, round }: NumberBoard): boolean[] {
  return rounds[Math.min(round, rounds.length - 1)]!
}

export function rightAnswer(board: NumberBoard): number {
  return frameOf(board).filter(Boolean).length
}

export function answer(board: NumberBoard, number: number): Step<NumberBoard> {
  if (number !== rightAnswer(board)) return { board, mistake: true, solved: false }
  const round = board.round + 1
  return { board: { ...board, round }, mistake: false, solved: round === board.rounds.length }
}
