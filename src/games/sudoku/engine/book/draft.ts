// What a setter has chosen in the book dialog.
import * as z from 'zod'
import { parseJsonWith } from '#core/parse-json'
import { CHAPTER_RULES, GUTTER_LIMITS, MARGIN_LIMITS, PAGE_SIZES, PER_PAGE, type PageSize } from './settings'

const within = ({ min, max }: { min: number; max: number }) => z.number().min(min).max(max)

const titlesSchema = z.object({ title: z.string(), subtitle: z.string() }).partial()

/** Leaving out or repeating puzzles is decided anew for each book. */
const designSchema = z
  .object({
    author: z.string(),
    pageSize: z.enum(Object.keys(PAGE_SIZES) as PageSize[]),
    perPage: z.literal(PER_PAGE),
    margin: within(MARGIN_LIMITS),
    gutter: within(GUTTER_LIMITS),
    chapters: z.enum(CHAPTER_RULES),
    frontMatter: z.boolean(),
    names: z.boolean(),
  })
  .partial()

/** All books share the design. The titles are by source of puzzles, such as `track/spring`. */
const draftSchema = z.object({ design: designSchema, titles: z.record(z.string(), titlesSchema) })

export type BookDraft = z.infer<typeof draftSchema>

export const EMPTY_DRAFT: BookDraft = { design: {}, titles: {} }

/** Damaged text gives an empty draft. */
export function parseBookDraft(text: string): BookDraft {
  const draft = parseJsonWith(draftSchema, text)
  return draft.ok ? draft.value : EMPTY_DRAFT
}

export function changeBookDraft({ design, titles }: BookDraft, source: string, changes: object): BookDraft {
  return {
    design: { ...design, ...designSchema.parse(changes) },
    titles: { ...titles, [source]: { ...titles[source], ...titlesSchema.parse(changes) } },
  }
}
