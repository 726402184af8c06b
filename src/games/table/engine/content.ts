import * as z from 'zod'

/** A header, the text as it was typed, and the number that it stands for, if any. */
const cellSchema = z.tuple([z.string(), z.string(), z.number().optional()])

/** One row of a sheet. A list keeps the order of the columns, and lets any text be a header. */
export const rowContentSchema = z.looseObject({ cells: z.array(cellSchema) })

export type Cell = z.infer<typeof cellSchema>
export type RowContent = z.infer<typeof rowContentSchema>

export interface Level {
  id: string
  name: string
  content: RowContent
}

/** The cells of an item. Content that is no row has none. */
export function cellsOf(content: unknown): Cell[] {
  return rowContentSchema.safeParse(content).data?.cells ?? []
}
