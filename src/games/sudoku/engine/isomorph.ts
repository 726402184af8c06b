import type { Random } from '#core/random'
import { columnOf, DIGITS, rowOf, type Digits } from './grid'

/** Turned half a circle, with digits reversed. Solving it is solving the original with every tie-break reversed. */
export function reversed(givens: Digits): Digits {
  return givens.toReversed().map((digit) => digit && 10 - digit)
}

/** The same puzzle in disguise: bands, stacks, lines and digits shuffled, and perhaps transposed. */
export function shuffled(givens: Digits, random: Random): Digits {
  const three = () => random.shuffled([0, 1, 2])
  const lines = () => three().flatMap((band) => three().map((line) => band * 3 + line))
  const [rows, columns] = [lines(), lines()]
  const labels = [0, ...random.shuffled(DIGITS)]
  const transposed = random.chance(0.5)
  return givens.map((_, cell) => {
    const [row, column] = [rows[rowOf(cell)]!, columns[columnOf(cell)]!]
    return labels[givens[transposed ? column * 9 + row : row * 9 + column]!]!
  })
}
