import type { Term } from '#core/term'

/** The contract's canonical ids, in the order of its enum. */
const TERMS = {
  FULL_HOUSE: ['Full house', 'A row, column or box has one empty cell, so it takes the missing digit.'],
  NAKED_SINGLE: ['Naked single', 'Every digit but one is ruled out of a cell.'],
  HIDDEN_SINGLE: ['Hidden single', 'A digit has only one place left in a row, column or box.'],
  NAKED_PAIR: [
    'Naked pair',
    'Two cells of a house hold only the same two digits, so no other cell there can.',
  ],
  HIDDEN_PAIR: [
    'Hidden pair',
    'Two digits fit only in the same two cells of a house, so those cells hold nothing else.',
  ],
  POINTING_PAIR_TRIPLE: [
    'Pointing pair or triple',
    'Within a box a digit is confined to one line, so it leaves the rest of that line.',
  ],
  CLAIMING_BOX_LINE: [
    'Claiming',
    'Within a line a digit is confined to one box, so it leaves the rest of that box.',
  ],
  NAKED_TRIPLE: [
    'Naked triple',
    'Three cells of a house hold only three digits between them, so no other cell there can.',
  ],
  HIDDEN_TRIPLE: [
    'Hidden triple',
    'Three digits fit only in three cells of a house, so those cells hold nothing else.',
  ],
  NAKED_QUAD: [
    'Naked quad',
    'Four cells of a house hold only four digits between them, so no other cell there can.',
  ],
  HIDDEN_QUAD: [
    'Hidden quad',
    'Four digits fit only in four cells of a house, so those cells hold nothing else.',
  ],
  SIMPLE_COLORING: [
    'Simple colouring',
    'Where a digit has two places in a house, give them opposite colours. One colour is true throughout, so a candidate that sees both is false.',
  ],
  MULTI_COLORING: [
    '3D Medusa',
    'Colouring that also passes between the two digits of a cell. A candidate that sees both colours is false, and so is a colour that would empty a cell.',
  ],
  X_WING: [
    'X-Wing',
    'In two lines a digit is confined to the same two crossing lines, so it leaves the rest of those.',
  ],
  SWORDFISH: [
    'Swordfish',
    'In three lines a digit is confined to three crossing lines, so it leaves the rest of those.',
  ],
  JELLYFISH: [
    'Jellyfish',
    'In four lines a digit is confined to four crossing lines, so it leaves the rest of those.',
  ],
  XY_WING: [
    'XY-Wing',
    'Either digit of a two-digit pivot forces the same third digit into one of two pincers, so no cell that sees both can hold it.',
  ],
  XYZ_WING: [
    'XYZ-Wing',
    'A three-digit pivot and two pincers must hold their shared digit somewhere, so no cell that sees all three can.',
  ],
  W_WING: [
    'W-Wing',
    'Two cells hold the same pair, and a house stops both from taking one digit. One of them takes the other digit.',
  ],
  AIC: [
    'Alternating inference chain',
    'Strong and weak links alternate, so if one end of the chain is false the other is true. A candidate that clashes with both ends is false.',
  ],
  FORCING_CHAIN: [
    'Forcing chain',
    'Every candidate of a cell, or every place of a digit in a house, leads to the same conclusion.',
  ],
  UNIQUE_RECTANGLE: [
    'Unique rectangle',
    'Four cells in two rows, columns and boxes cannot end with only two digits: those could be swapped, and the puzzle has one solution.',
  ],
  BUG_PLUS_ONE: [
    'BUG+1',
    'If every cell had two candidates and every digit two places, the solution could not be unique. The one extra candidate must be true.',
  ],
  NISHIO: [
    'Nishio',
    'Assume one candidate and follow singles. If they reach a contradiction, the candidate is false.',
  ],
} as const

export type TechniqueId = keyof typeof TERMS

export const TECHNIQUE_IDS = Object.keys(TERMS) as TechniqueId[]

export const TECHNIQUES: Term[] = TECHNIQUE_IDS.map((id) => ({
  id,
  label: TERMS[id][0],
  definition: TERMS[id][1],
}))

/** Those that a config may switch off. */
export const OPTIONAL_TECHNIQUES = [
  'NAKED_QUAD',
  'HIDDEN_QUAD',
  'JELLYFISH',
  'W_WING',
  'BUG_PLUS_ONE',
] as const

export const techniqueLabel = (id: TechniqueId): string => TERMS[id][0]
export const techniqueDefinition = (id: TechniqueId): string => TERMS[id][1]

export const SINGLES: readonly TechniqueId[] = ['FULL_HOUSE', 'NAKED_SINGLE', 'HIDDEN_SINGLE']

export function isSingle(id: TechniqueId): boolean {
  return SINGLES.includes(id)
}
