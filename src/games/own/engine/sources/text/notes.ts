import { fieldOf } from './lines'

export type TextFormat = 'grid' | 'sokoban'

/** A Sokoban set's "moves" are steps, whereas its solver counts pushes, so those state no par. */
const MOVE_KEYS = {
  grid: {
    par: /^(par|optimal|(par|min|minimum|fewest|best|optimal)?moves)$/,
    moveLimit: /^(moves?limit|maxmoves)$/,
  },
  sokoban: {
    par: /^(par|(par|min|minimum|fewest|best|optimal)?pushes)$/,
    moveLimit: /^(pushlimit|maxpushes)$/,
  },
}

/** What a level's notes state about it. */
export function statedIn(notes: readonly string[], format: TextFormat) {
  const movesUnder = (keys: RegExp) =>
    Number(/^(\d{1,9}) *(moves|pushes)?$/i.exec(valueUnder(keys, notes) ?? '')?.[1]) || undefined
  const { par, moveLimit } = MOVE_KEYS[format]
  return { par: movesUnder(par), moveLimit: movesUnder(moveLimit), label: valueUnder(/^difficulty$/, notes) }
}

export function titleIn(header: readonly string[]): string | undefined {
  return valueUnder(/^collection$/, header) ?? valueUnder(/^(title|set)$/, header)
}

function valueUnder(keys: RegExp, lines: readonly string[]): string | undefined {
  return lines.map(fieldOf).find((field) => field && keys.test(field.key))?.value || undefined
}
