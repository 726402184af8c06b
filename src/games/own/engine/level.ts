import * as z from 'zod'
import type { Cell } from '#core/columns'
import type { Item } from '#core/item'
import { isJsonObject } from '#core/json'
import { mapSchema } from './maps/map'

const SOURCE_FORMATS = ['grid', 'sokoban', 'json', 'ldtk', 'tiled'] as const

/** All that a level's measurement depends on. It is an item's content. */
export const levelSchema = z.looseObject({
  name: z.string(),
  /** One symbol, which is one code point, for each cell. Rows may be ragged. A level with no board has none. */
  rows: z.array(z.string()),
  /** In cells. */
  width: z.number(),
  height: z.number(),
  /** Metrics that the source gives or that were counted in it, by their own names. */
  numbers: z.record(z.string(), z.number()).optional(),
  /** The fewest moves, as the source states them. */
  par: z.number().optional(),
  moveLimit: z.number().optional(),
  /** A JSON level as it was written. */
  record: z.unknown().optional(),
  map: mapSchema.optional(),
})

/** Where a level came from, and what was written around it. It is an item's `source`, so it moves no score. */
export const originSchema = z.looseObject({
  format: z.enum(SOURCE_FORMATS),
  file: z.string().optional(),
  /** The level as it stood in a text file, with its comments. */
  text: z.string().optional(),
  /** The lines of `text` that are the board: the first, and the one after the last. */
  boardLines: z.tuple([z.number(), z.number()]).optional(),
  /** What stood at the top of the file. The file's first level keeps it. */
  header: z.string().optional(),
  /** A JSON level's place and text. The file's first level keeps the `frame` around them all. */
  json: z
    .object({
      path: z.array(z.union([z.string(), z.number()])),
      text: z.string().optional(),
      frame: z.string().optional(),
    })
    .optional(),
  /** The text of the files that list the others, by path. The first level keeps them. */
  indexes: z.record(z.string(), z.string()).optional(),
  notes: z.array(z.string()).optional(),
  chapter: z.string().optional(),
  /** The author's own word or number for its difficulty. */
  label: z.string().optional(),
  /** Its id says only where it stood, so a newer source is matched by content first. */
  positional: z.boolean().optional(),
  /** The id and name that the source now gives it, where the level has kept earlier ones. */
  id: z.string().optional(),
  name: z.string().optional(),
  /** The rows that the source has, once the level was painted in the studio. */
  rows: z.array(z.string()).optional(),
})

export type SourceFormat = (typeof SOURCE_FORMATS)[number]
export type Level = z.infer<typeof levelSchema>
export type Origin = z.infer<typeof originSchema>

export function originOf(item: Pick<Item, 'source'>): Origin | undefined {
  return originSchema.safeParse(item.source).data
}

/** The plain fields of a JSON level, and the numbers that another source gives. */
export function cellsOfLevel({ content }: Item): Cell[] {
  if (!isJsonObject(content)) return []
  const fields = [content.record, content.numbers].find(isJsonObject) ?? {}
  return Object.entries(fields).flatMap(([name, value]): Cell[] => {
    if (typeof value === 'number') return [[name, String(value), value]]
    return typeof value === 'string' || typeof value === 'boolean' ? [[name, String(value)]] : []
  })
}

/** Rows with their size, as a level holds them. */
export function boardOf(rows: readonly string[]): Pick<Level, 'rows' | 'width' | 'height'> {
  return { rows: [...rows], width: widthOf(rows), height: rows.length }
}

export function widthOf(rows: readonly string[]): number {
  return rows.reduce((widest, row) => Math.max(widest, Array.from(row).length), 0)
}

export function symbolCounts(rows: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const row of rows) for (const symbol of row) counts.set(symbol, (counts.get(symbol) ?? 0) + 1)
  return counts
}

/** The metrics that a level has without rules. A map's rows stand for its layers, so their symbols are not counted. */
export function countsOf({ width, height, rows, numbers, map }: Level): Record<string, number> {
  return { width, height, ...Object.fromEntries(symbolCounts(map ? [] : rows)), ...numbers }
}
