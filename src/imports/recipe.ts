import * as z from 'zod'
import { headerKey } from './sheet/columns'

/** A recipe is for a file that has this share of its headers. */
const SHARED_HEADERS = 0.75

export const RECIPE_KINDS = ['levels', 'playtest', 'attempts'] as const
export const TIME_UNITS = ['ms', 's', 'min', 'h', 'days'] as const
export const MEANINGS = ['start', 'win', 'loss', 'quit', 'end', 'nothing'] as const
export const COUNTINGS = ['count', 'running', 'total'] as const

const texts = z.array(z.string())
const byName = <T extends z.ZodType>(value: T) => z.record(z.string(), value).optional()

/** How bytes become records. A recipe holds these only where the user chose them, so any save of the file reads. */
const fileSettingsSchema = z.object({
  encoding: z.string().optional(),
  /** The workbook's tab, or the key of a JSON file's list. */
  tab: z.string().optional(),
  separator: z.string().length(1).optional(),
  decimal: z.enum(['.', ',']).optional(),
  /** The header's line, from 1. With 0 there is none. */
  headerRow: z.int().min(0).optional(),
  /** Lines that are no data. */
  skipRows: z.array(z.int().min(1)).optional(),
  /** Each record is a column, and the headers run down the side. */
  turned: z.boolean().optional(),
  /** `day-first`, `month-first`, or a pattern such as `yyyyMMddHHmmss`. */
  dateFormat: z.string().optional(),
})

/** Each setting is a value, or values by name. The proposal fills in whatever is absent. */
const settingsSchema = fileSettingsSchema.extend({
  /** By column: `json`, `pairs`, `number` or a separator. The parts become columns, such as `event.2`. */
  unpack: byName(z.string()),
  /** By column, the values of the rows that count. */
  only: byName(texts),
  /** By column, values that stand for an empty cell. */
  missing: byName(texts),
  /** By field, its column, or the columns that it joins. An empty list says that there is none. */
  columns: byName(texts),
  /** By field, the unit of a bare number. */
  units: byName(z.enum(TIME_UNITS)),
  /** By field, the number that stands for the whole: 100 for per cent. */
  outOf: byName(z.number().positive()),
  /** By field, whether a number adds up over rows, counts up through them, or is repeated on each. */
  counting: byName(z.enum(COUNTINGS)),
  /** By value of the event column. */
  events: byName(z.enum(MEANINGS)),
  /** By value of the outcome column. */
  outcomes: byName(z.enum(MEANINGS)),
  /** What the cells hold, where a row is a player and a column a level. */
  matrix: z.enum(['time', 'outcome', 'attempts', 'no']).optional(),
  /** By column of a level sheet, what more of it means, or `no` if it is no metric. */
  metrics: byName(z.enum(['harder', 'easier', 'no'])),
  /** By column, values that stand for no limit. An empty list says that there are none. */
  noLimit: byName(texts),
  /** By column, its labels from the easiest to the hardest. */
  labels: byName(texts),
  /** What puts a playtest's levels in order. */
  levelOrder: z.enum(['played', 'file', 'number', 'players']).optional(),
  /** Kinds of suspect rows that do not count. */
  exclude: texts.optional(),
  /** `day`, `week`, `month` or a column: each of its values makes a playtest of its own. */
  split: z.string().optional(),
})

/** How to read one kind of file. */
export const recipeSchema = z.strictObject({
  schemaVersion: z.literal(1).optional(),
  kind: z.enum(RECIPE_KINDS).optional(),
  /** Of the file that it was made for. The next file with these is read in the same way. */
  headers: texts.optional(),
  ...settingsSchema.shape,
})

export type FileSettings = z.infer<typeof fileSettingsSchema>
export type Recipe = z.infer<typeof recipeSchema>
export type RecipeKind = (typeof RECIPE_KINDS)[number]
export type TimeUnit = (typeof TIME_UNITS)[number]
export type Meaning = (typeof MEANINGS)[number]
export type Counting = (typeof COUNTINGS)[number]

export function fileSettingsOf(recipe: Recipe): FileSettings {
  return fileSettingsSchema.parse(recipe)
}

export function isFor({ headers = [] }: Recipe, columns: readonly string[]): boolean {
  const keys = new Set(columns.map(headerKey))
  const shared = headers.filter((header) => keys.has(headerKey(header))).length
  return shared > 0 && shared >= SHARED_HEADERS * headers.length
}

/** As it is stored: in the schema's order, without empty settings. */
export function tidyRecipe(recipe: Recipe): Recipe {
  const isSet = (value: unknown) => (isByName(value) ? Object.keys(value).length > 0 : value !== undefined)
  return recipeSchema.parse(Object.fromEntries(Object.entries(recipe).filter(([, value]) => isSet(value))))
}

/** Later settings win, name by name. A column that a later one gives to a field leaves its earlier field. */
export function mergeRecipes(earlier: Recipe, later: Recipe): Recipe {
  const taken = new Set(Object.values(later.columns ?? {}).flat())
  const freed = Object.entries(earlier.columns ?? {}).flatMap(([field, headers]) => {
    const rest = headers.filter((header) => !taken.has(header))
    return rest.length > 0 || headers.length === 0 ? [[field, rest] as const] : []
  })
  const merged: Record<string, unknown> = {
    ...earlier,
    ...(earlier.columns && { columns: Object.fromEntries(freed) }),
  }
  for (const [name, value] of Object.entries<unknown>(later)) {
    const held = merged[name]
    merged[name] = isByName(held) && isByName(value) ? { ...held, ...value } : value
  }
  return merged
}

function isByName(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A setting's entry under a name from a file, which may be any text, even `constructor`. */
export function entryOf<T>(setting: Record<string, T> | undefined, name: string): T | undefined {
  return setting && Object.hasOwn(setting, name) ? setting[name] : undefined
}
