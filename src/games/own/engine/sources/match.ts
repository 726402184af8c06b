import { canonicalJson, isJsonObject } from '#core/json'
import { fileNameOf, stemOf } from './files'
import type { SourceLevel } from './level-set'

/** Between two matched levels, no more pairs than this are compared cell by cell. */
const MAX_COMPARED = 2500

/** For each level of a newer source, the earlier level that it is. */
export function matchLevels<Old extends SourceLevel & { painted?: readonly string[] }>(
  earlier: readonly Old[],
  newer: readonly SourceLevel[],
): Map<SourceLevel, Old> {
  const matches = new Map<SourceLevel, Old>()
  const taken = new Set<SourceLevel>()
  const isOpen = (level: SourceLevel) => !matches.has(level) && !taken.has(level)
  type KeyOf<Level> = (level: Level) => string | undefined | false
  const matchBy = (keyOf: KeyOf<SourceLevel>, oldKeyOf: KeyOf<Old> = keyOf, pair = inOrder<Old>) => {
    const olds = grouped(earlier.filter(isOpen), oldKeyOf)
    if (olds.size === 0) return
    for (const [key, levels] of grouped(newer.filter(isOpen), keyOf)) {
      for (const [level, old] of pair(levels, olds.get(key) ?? [])) {
        matches.set(level, old)
        taken.add(old)
      }
    }
  }

  matchBy(
    ({ id, origin }) => !origin.positional && id,
    ({ id }) => id,
  )
  matchBy(nameKey, nameKey, (levels, olds) => mostAlike(levels, olds, differInPrefix))
  matchBy(contentKey)
  matchBy(boardKey, ({ painted }) => painted?.join('\n'))
  matchBy(boardKey)
  matchBy(nameKey, nameKey, (levels, olds) => mostAlike(levels, olds, oneIsKnownByName))
  matchBy(soleFileIn(newer), soleFileIn(earlier), (levels, olds) => mostAlike(levels, olds, oneIsKnownByFile))

  // Another file with nothing in common is another set, whose third level is not this set's third.
  const files = new Set([...earlier.map(fileOf), ...[...matches.keys()].map(fileOf)])
  const mayMove = (level: SourceLevel) => level.origin.positional && files.has(fileOf(level))
  const oldGaps = gapsOf(earlier, (old) => (taken.has(old) ? old.id : undefined))
  const newGaps = gapsOf(newer, (level) => matches.get(level)?.id)
  matchBy(
    (level) => mayMove(level) && newGaps.get(level),
    (old) => old.origin.positional && oldGaps.get(old),
    mostAlike,
  )
  matchBy(
    (level) => mayMove(level) && level.id,
    ({ id }) => id,
  )
  return matches
}

const fileOf = ({ origin }: SourceLevel) => fileNameOf(origin.file ?? '')
const boardKey = ({ content }: SourceLevel) => !content.map && content.rows.join('\n')

const nameKey = ({ content }: SourceLevel) => fileNameOf(content.name)

/** An id gains or loses its folder or world as other files come along. */
function differInPrefix(a: SourceLevel, b: SourceLevel): boolean {
  const extendsId = (long: string, short: string) => ['/', '-'].some((joint) => long.endsWith(joint + short))
  return !a.origin.positional && !b.origin.positional && (extendsId(a.id, b.id) || extendsId(b.id, a.id))
}

/** A name is no id for as long as two levels share it. A bare number says nothing. */
function oneIsKnownByName(a: SourceLevel, b: SourceLevel): boolean {
  return !a.origin.positional !== !b.origin.positional && !/^\d+$/.test(a.content.name)
}

/** A text level is known by its file only among other files, and by its name or position where that comes alone. */
function oneIsKnownByFile(...pair: SourceLevel[]): boolean {
  return pair.filter(({ id, origin }) => fileNameOf(id) === stemOf(origin.file ?? '')).length === 1
}

/** Gives the name of a text level's file, if it has that to itself. */
function soleFileIn(levels: readonly SourceLevel[]) {
  const byFile = grouped(levels, ({ origin }) => origin.text !== undefined && origin.file)
  return (level: SourceLevel) => byFile.get(level.origin.file ?? '')?.length === 1 && fileOf(level)
}

/** All of a level but what it is called. */
function contentKey({ id, content }: SourceLevel): string {
  const { name, record } = content
  const isNaming = (value: unknown) =>
    (typeof value === 'string' || typeof value === 'number') && [id, name].includes(String(value))
  const fields = isJsonObject(record)
    ? Object.entries(record).filter(([, value]) => !isNaming(value))
    : undefined
  return canonicalJson({ ...content, name: undefined, record: fields ? Object.fromEntries(fields) : record })
}

/** A level's place is its chapter and the last matched level before it. */
function gapsOf<Level extends SourceLevel>(
  levels: readonly Level[],
  matchOf: (level: Level) => string | undefined,
) {
  const gaps = new Map<SourceLevel, string>()
  let gap = ''
  for (const [at, level] of levels.entries()) {
    const { chapter = '' } = level.origin
    if (at === 0 || chapter !== (levels[at - 1]!.origin.chapter ?? '')) gap = `start of ${chapter}`
    const match = matchOf(level)
    if (match === undefined) gaps.set(level, gap)
    else gap = `after ${match}`
  }
  return gaps
}

function grouped<Level>(levels: readonly Level[], keyOf: (level: Level) => string | undefined | false) {
  const groups = new Map<string, Level[]>()
  for (const level of levels) {
    const key = keyOf(level)
    if (key && !groups.get(key)?.push(level)) groups.set(key, [level])
  }
  return groups
}

function inOrder<Old>(levels: readonly SourceLevel[], olds: readonly Old[]): [SourceLevel, Old][] {
  return levels.slice(0, olds.length).map((level, at) => [level, olds[at]!])
}

/** Where a level was inserted beside one that was edited, the edited one is the one that looks most as it did. */
function mostAlike<Old extends SourceLevel>(
  levels: readonly SourceLevel[],
  olds: readonly Old[],
  mayPair: (level: SourceLevel, old: Old) => boolean = () => true,
): [SourceLevel, Old][] {
  if (levels.length * olds.length > MAX_COMPARED)
    return inOrder(levels, olds).filter((pair) => mayPair(...pair))
  const pairs = levels.flatMap((level, at) =>
    olds.flatMap((old, oldAt) =>
      mayPair(level, old) ? { level, old, apart: Math.abs(at - oldAt), shared: likeness(level, old) } : [],
    ),
  )
  const paired = new Set<SourceLevel>()
  return pairs
    .sort((a, b) => b.shared - a.shared || a.apart - b.apart)
    .filter(({ level, old }) => !paired.has(level) && !paired.has(old) && paired.add(level).add(old))
    .map(({ level, old }) => [level, old])
}

/** The share of their cells, and of their numbers, in which two levels agree. */
function likeness({ content: a }: SourceLevel, { content: b }: SourceLevel): number {
  let same = Object.entries(a.numbers ?? {}).filter(([id, value]) => b.numbers?.[id] === value).length
  for (const [y, row] of a.rows.entries()) {
    for (let x = 0; x < row.length; x++) if (row[x] === b.rows[y]?.[x]) same++
  }
  return same / (1 + Math.max(a.rows.join('').length, b.rows.join('').length))
}
