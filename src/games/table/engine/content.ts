import * as z from 'zod'
import type { Cell } from '#core/columns'

const cellSchema: z.ZodType<Cell> = z.tuple([z.string(), z.string(), z.number().optional()])

/** One row of a sheet. A list keeps the order of the columns, and lets any text be a header. */
export const rowContentSchema = z.looseObject({ cells: z.array(cellSchema) })

export type { Cell }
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
