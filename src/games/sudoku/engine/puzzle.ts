import * as z from 'zod'

const grid = z.string().regex(/^[0-9]{81}$/, 'Expected 81 digits, with 0 for an empty cell')

/** The contract's puzzle, with each grid as a line of digits. It is an item's content. */
export const puzzleSchema = z.looseObject({
  givens: grid,
  /** As its source stated it. Check A2 compares it; nothing else reads it. */
  solution: grid.optional(),
  /** Pencil marks that the step viewer starts from: each cell's digits, joined by full stops. */
  marks: z
    .string()
    .regex(/^[1-9]{1,9}(\.[1-9]{1,9}){80}$/, 'Expected the digits of 81 cells, joined by full stops')
    .optional(),
  metadata: z
    .looseObject({ symmetry: z.string().nullish(), variant_flags: z.array(z.string()).optional() })
    .optional(),
})

export type Puzzle = z.infer<typeof puzzleSchema>
