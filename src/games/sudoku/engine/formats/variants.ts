// How a file says that a puzzle is no classic sudoku. JSON's fields, CSV's columns and XML's attributes say it alike.
// A title or a remark only names a puzzle, since "Killer" is also a level of difficulty.
import { isJsonObject } from '#core/json'
import { isRead, type Entry } from './entry'

const CLASSIC = /^(classic|standard|normal|regular|sudoku|none|no|false|null|0|9x9|-|)$/i
const RULE =
  'killer|cage|jigsaw|diagonal|thermo|arrow|sandwich|windoku|hyper|samurai|irregular|knight|kropki|x.?sudoku|sudoku.?x'
const MENTIONS_RULE = new RegExp(`\\b(anti)?(${RULE})s?\\b`, 'gi')
const RULE_FIELD = new RegExp(`^(is|has|anti)?_?(${RULE})_?(cage|meter|sudoku)?s?$`, 'i')
const VARIANT_FIELD = /(^|\.)variant[ _-]?(s|flags|type)?$/i
/** These may as well hold a level or a layout. */
const TYPE_FIELD = /^((puzzle|sudoku|game)[ _]?)?(type|kind|rules|constraints)$/i
const STATED_VARIANT = /\bvariant[ _-]?(?:s|flags)?[\\"'”]*\s*[:=][\s[\\"'“]*([\w-]*)/gi

/** The words of a value that are not "classic", or another way to say no. */
function namesIn(value: unknown, field: string): string[] {
  if (Array.isArray(value)) return value.flatMap((each) => namesIn(each, field))
  if (isJsonObject(value)) return Object.entries(value).flatMap(([key, each]) => namesIn(each, key))
  if (typeof value !== 'string') return value ? [field] : []
  const names = value.split(/[,;|"'[\]{}]/).map((name) => name.trim().replace(/ sudoku$/i, ''))
  return names.filter((name) => !CLASSIC.test(name))
}

/** The variants that a record's fields name, such as "killer". */
export function variantsOf(fields: readonly (readonly [string, unknown])[]): string[] {
  return fields.flatMap(([field, value]) => {
    if (VARIANT_FIELD.test(field)) return namesIn(value, field)
    if (RULE_FIELD.test(field)) return namesIn(value, field).length > 0 ? field : []
    if (!TYPE_FIELD.test(field) && !/^meta(data)?$/i.test(field)) return []
    if (isJsonObject(value)) return variantsOf(Object.entries(value))
    return namesIn(value, field).join(' ').match(MENTIONS_RULE) ?? []
  })
}

/** For text that only resembles JSON, such as YAML, code, or JSON with a fault. */
export function variantsStatedIn(text: string): string[] {
  return [...text.matchAll(STATED_VARIANT)].flatMap(([, name]) => namesIn(name, ''))
}

export function withVariants(entry: Entry, variants: readonly string[]): Entry {
  if (!isRead(entry) || variants.length === 0) return entry
  const { metadata } = entry.puzzle
  const flags = [...new Set([...(metadata?.variant_flags ?? []), ...variants])]
  return { ...entry, puzzle: { ...entry.puzzle, metadata: { ...metadata, variant_flags: flags } } }
}
