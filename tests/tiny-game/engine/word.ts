import * as z from 'zod'

export const wordSchema = z.looseObject({
  word: z.string().regex(/^[a-z]+$/, 'Expected only the letters a to z'),
})

export type Word = z.infer<typeof wordSchema>
