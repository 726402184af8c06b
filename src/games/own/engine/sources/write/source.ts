// A designer's levels, written back as the files that they came in.
import type { ExportContext, ExportFile, Placed, Written } from '#core/exporter'
import { groupBy } from '#core/group'
import type { Item } from '#core/item'
import { sameJson } from '#core/json'
import { fail, ok, type Problem, type Result } from '#core/result'
import { encodeText, list, listNames } from '#core/text'
import { fillFrame } from '#imports/json-frame'
import { levelSchema, originOf, type SourceFormat } from '../../level'
import type { OwnModel } from '../../model'
import { commonFolder, fileNameOf } from '../files'
import type { Step } from '../json/path'
import { readLevelSet } from '../read'
import { indexFiles } from './indexes'
import { jsonLevelsOf, type JsonLevel } from './json'
import { inRuns } from './runs'
import { makeLevelText } from './text'

const FORMAT_NAMES: Record<SourceFormat, string> = {
  grid: 'text grids',
  sokoban: 'Sokoban sets',
  json: 'JSON',
  ldtk: 'LDtk',
  tiled: 'Tiled',
}
const ENDINGS: Partial<Record<SourceFormat, string>> = { grid: 'txt', sokoban: 'xsb', json: 'json' }
const OTHER_WAY = 'Export the track as CSV or JSON, which give its order.'

/** The file that a level lies in, and within JSON the path of its list. */
type Place = [file: string, ...list: Step[]]

export function writeSource(
  placed: readonly Placed[],
  { gameId, model, items }: ExportContext<OwnModel>,
  oneFile: boolean,
): Result<Written> {
  const origins = new Map(items.map((item) => [item, originOf(item)]))
  const formats = groupBy(placed, ({ item }) => origins.get(item)?.format)
  const refusal = formatRefusal(formats, oneFile)
  if (refusal) return fail(refusal)
  const format = [...formats.keys()].find(Boolean) ?? 'grid'
  const library = items.filter((item) => (origins.get(item)?.format === 'json') === (format === 'json'))
  const json = jsonLevelsOf(format === 'json' ? library : [], model.recipe?.list)

  const kept = library.map((item) => origins.get(item)?.indexes).findLast(Boolean) ?? {}
  const root = commonFolder([
    ...library.flatMap((item) => origins.get(item)?.file ?? []),
    ...Object.keys(kept),
  ])
  const plainName = `${gameId}.${ENDINGS[format]}`
  const pathOf = (file = '') =>
    file
      .slice(root.length)
      .replace(/(^|\/)\.*(?=\/)/g, '')
      .replace(/^\//, '') || plainName
  const fileOf = (item: Item) => pathOf(origins.get(item)?.file)
  const byFile = groupBy(library, fileOf)
  const isFileEach = byFile.size === library.length && [...json.values()].every(({ frame }) => !frame)

  const placeOf = (item: Item): Place => [fileOf(item), ...(json.get(item)?.path.slice(0, -1) ?? [])]
  const hasRoom = (host: Item) =>
    origins.has(host) && byFile.has(fileOf(host)) && json.get(host)?.path.length !== 0
  const wanted = placed.map(({ item, host }) => placeOf(!isFileEach && hasRoom(host) ? host : item))
  const places = isFileEach || (oneFile && format !== 'json') ? wanted : inRuns(wanted)
  const entries = placed.map((entry, at) => ({ ...entry, place: places[at]! }))
  const notes: Problem[] = []
  const note = (about: readonly Placed[], says: (names: string) => string, fix?: string) => {
    if (about.length > 0) notes.push({ cause: says(listNames(about.map(({ item }) => item.name))), fix })
  }

  function textOf(held: typeof entries): string {
    const levels = held.map(({ item }) => item)
    const [owner] = byFile.get(held[0]!.place[0])!
    if (format !== 'json')
      return makeLevelText(
        levels,
        byFile.size > 1 && isFileEach ? levels : library,
        new Set([origins.get(owner!)?.file]),
      )
    const { frame, text } = json.get(owner!)!
    if (!frame) return text
    const records = held.map(({ item, place: [, ...steps] }) => ({
      list: steps,
      ...keyed(item, json.get(item)!),
    }))
    const filled = fillFrame(frame, records)
    if (filled.renumbered)
      notes.push({
        file: held[0]!.place[0],
        cause: 'Its keys are numbers, so they now count in the track’s order',
      })
    return filled.text
  }

  const groups = [...groupBy(entries, ({ place }) => place[0]).values()]
  let files: ExportFile[]
  if (oneFile && groups.length > 1) {
    const parts = isFileEach ? entries.map((entry) => [entry]) : groups
    const text =
      format === 'json'
        ? joinedJson(parts.map(textOf))
        : makeLevelText(
            placed.map(({ item }) => item),
            library,
          )
    files = [{ path: plainName, text }]
  } else {
    files = groups.map((held) => {
      const path = held[0]!.place[0]
      return {
        path: groups.length > 1 ? path : fileNameOf(path),
        text: textOf(isFileEach ? held.slice(0, 1) : held),
      }
    })
    const indexes = Object.entries(kept).map(([file, text]) => ({ path: pathOf(file), text }))
    const listed = groups.map(([first]) => ({ path: first!.place[0], beside: fileOf(first!.host) }))
    const sources = [...byFile].map(([path, [item]]) => ({
      path,
      value: isFileEach ? levelOf(item!)?.record : {},
    }))
    if (groups.length > 1) files.push(...indexFiles(indexes, listed, sources))
  }

  const isJoinedText = format !== 'json' && files.length === 1
  const movedOut = entries.filter(({ item, place }) => !isJoinedText && !sameJson(place, placeOf(item)))
  note(
    movedOut,
    (names) => `To keep the track’s order and chapters, another world or file now holds ${names}`,
  )
  note(
    entries.filter(
      ({ item, host, place }) => item !== host && sameJson(place, placeOf(item)) && !isJoinedText,
    ),
    (names) => `The order is the track’s, but the files still give the old chapter of ${names}`,
  )
  if (placed.some(({ item }) => json.get(item)?.isGuessed)) {
    notes.push({
      cause: 'The project does not hold the fields around these levels, such as those of their worlds',
      fix: 'Import the source again, and they will be kept.',
    })
  }
  const once = [...new Map(entries.map((entry) => [entry.item, entry])).values()]
  const isWrittenOnce = isFileEach && !(oneFile && groups.length > 1)
  if (isWrittenOnce && once.length < entries.length)
    notes.push({ cause: 'Each level is a file, so a repeated one is written only in its first place' })
  note(
    misread(files, isWrittenOnce ? once : entries, model),
    (names) => `An import would not find ${names} in the same place, with the same board`,
    'Check the file there.',
  )
  return ok({ files, notes })
}

const levelOf = ({ content }: Item) => levelSchema.safeParse(content).data

function formatRefusal(
  formats: Map<SourceFormat | undefined, Placed[]>,
  oneFile: boolean,
): Problem | undefined {
  const namesIn = (format: SourceFormat) => listNames(formats.get(format)!.map(({ item }) => item.name))
  const known = [...formats.keys()].flatMap((format) => format ?? [])
  const map = known.find((format) => !ENDINGS[format])
  if (map)
    return {
      cause: `The studio reads ${FORMAT_NAMES[map]} maps but does not write them: ${namesIn(map)}`,
      fix: OTHER_WAY,
    }
  const isMixed = formats.has('json') ? formats.size > 1 : known.length > 1 && oneFile
  if (!isMixed) return undefined
  const parts = known.map((format) => `${FORMAT_NAMES[format]} (${namesIn(format)})`)
  if (formats.has(undefined)) parts.push('levels that have no source')
  return { cause: `The track mixes ${list(parts)}, which cannot be written together`, fix: OTHER_WAY }
}

function keyed(item: Item, { path, text }: JsonLevel): { key: string; text: string } {
  const key = path.at(-1)
  return { key: typeof key === 'string' ? key : item.id, text }
}

/** A list of the documents. Those that are lists of levels already give their entries. */
function joinedJson(texts: readonly string[]): string {
  const entries = texts
    .map((text) => text.trim())
    .map((text) => (/^\[\s*\{/.test(text) ? text.slice(1, -1).trim() : text))
  return `[\n${entries.join(',\n')}\n]\n`
}

/** The first level that reading the files again would not give, as where a painted row looks like a comment. */
function misread(files: readonly ExportFile[], placed: readonly Placed[], { recipe }: OwnModel): Placed[] {
  const set = readLevelSet(
    new Map(files.map(({ path, text }) => [path, encodeText(text)])),
    {},
    { ...recipe, list: undefined },
  )
  const read = set.ok ? set.value.levels : []
  const differs = ({ item }: Placed, at: number) => {
    const [was, now] = [levelOf(item), read[at]?.content]
    if (was?.record !== undefined) return !sameJson(was.record, now?.record)
    return !sameJson(shapeOf(was?.rows), shapeOf(now?.rows))
  }
  return placed.filter(differs).slice(0, 1)
}

/** The symbols that stand for a matrix's values depend on the other levels, so only their pattern is compared. */
function shapeOf(rows: readonly string[] = []): number[][] {
  const seen = new Map<string, number>()
  const numberOf = (symbol: string) => seen.get(symbol) ?? seen.set(symbol, seen.size).get(symbol)!
  return rows.map((row) => Array.from(row.trimEnd(), numberOf))
}
