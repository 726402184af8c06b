import { fail, ok, type Result } from '#core/result'
import { excerpt, list } from '#core/text'

/** For each field, the headers that may stand for it, the likeliest first. Case and punctuation do not count. */
export type Aliases<Field extends string = string> = Readonly<Record<Field, readonly string[]>>

/** "Player_ID", "playerId" and "player id" all give "playerid". */
export function headerKey(header: string): string {
  return header
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}%#]/gu, '')
}

/** The header without a path, a bracketed remark or a unit of time: "event.level", "Time (s)", "time_ms". */
function bareKey(header: string): string {
  const spaced = header
    .normalize('NFKC')
    .replace(/^\w+(\.\w+)*\.(?=\w{3})/, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
  const unit = /[\s_-](in[\s_-])?(ms|msec|millis|milliseconds|s|secs?|seconds|mins?|minutes|h|hours)\s*$/i
  return headerKey(spaced.replace(/[([][^()[\]]*[)\]]/g, '').replace(unit, ''))
}

const aliasKeys = new WeakMap<readonly string[], string[]>()

/** An import matches the same few hundred aliases many times. */
function keysOf(aliases: readonly string[]): string[] {
  if (!aliasKeys.has(aliases)) aliasKeys.set(aliases, aliases.map(headerKey))
  return aliasKeys.get(aliases)!
}

/** The column of each field that has one. No column serves two fields; earlier fields choose first. */
export function matchColumns<Field extends string>(
  columns: readonly string[],
  aliases: Aliases<Field>,
): Partial<Record<Field, number>> {
  const found: Partial<Record<Field, number>> = {}
  const taken = new Set<number>()
  for (const keys of [columns.map(headerKey), columns.map(bareKey)]) {
    for (const field of Object.keys(aliases) as Field[]) {
      if (found[field] !== undefined) continue
      for (const wanted of keysOf(aliases[field])) {
        const at = keys.findIndex((key, column) => key === wanted && !taken.has(column))
        if (at < 0) continue
        found[field] = at
        taken.add(at)
        break
      }
    }
  }
  return found
}

/** The column that a user named, or a problem that lists the columns there are. */
export function findColumn(columns: readonly string[], name: string): Result<number> {
  const exact = columns.indexOf(name)
  const at = exact >= 0 ? exact : matchColumns(columns, { name: [name] }).name
  if (at !== undefined) return ok(at)
  return fail({ cause: `There is no column "${name}"`, fix: describeColumns(columns) })
}

export function describeColumns(columns: readonly string[]): string {
  const shown = columns.slice(0, 20).map(quoted)
  if (columns.length > shown.length) shown.push(`${columns.length - shown.length} more`)
  return `The sheet has ${list(shown)}.`
}

/** "enemyCount" and "enemy_count" give "enemy count". */
export function headerWords(header: string): string {
  const spaced = header.normalize('NFKC').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
  return spaced
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}%#]+/gu, ' ')
    .trim()
}

/** A cell as a message shows it. */
export function quoted(cell: string): string {
  return `"${excerpt(cell)}"`
}

export function unnamedColumn(at: number): string {
  return `Column ${at + 1}`
}
