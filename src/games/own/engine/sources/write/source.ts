// A designer's levels, written back as the files that they came in.
import type { ExportContext, ExportFile, Placed, Written } from '#core/exporter'
import { groupBy } from '#core/group'
import type { Item } from '#core/item'
import { isJsonObject, sameJson } from '#core/json'
import { fail, ok, type Problem, type Result } from '#core/result'
import { encodeText, list, listNames } from '#core/text'
import { fillFrame } from '#imports/json-frame'
import { levelSchema, originOf, type SourceFormat } from '../../level'
import type { OwnModel } from '../../model'
import { fileNameOf } from '../files'
import { readLevelSet } from '../read'
import { indexFiles } from './indexes'
import type { JsonLevel } from './json'
import { entriesOf, layoutOf, type Entry, type Layout } from './layout'
import { makeLevelText, matrixValuesIn } from './text'

const FORMAT_NAMES: Record<SourceFormat, string> = {
  grid: 'text grids',
  sokoban: 'Sokoban sets',
  json: 'JSON',
  ldtk: 'LDtk',
  tiled: 'Tiled',
}
const ENDINGS: Partial<Record<SourceFormat, string>> = { grid: 'txt', sokoban: 'xsb', json: 'json' }
const ORDER_FIELD = /^((sort|level)_?)?(order|index|position|sequence)$/i
const OTHER_WAY = 'Export the track as CSV or JSON, which give its order.'

export function writeSource(
  placed: readonly Placed[],
  context: ExportContext<OwnModel>,
  oneFile: boolean,
): Result<Written> {
  const formats = groupBy(placed, ({ item }) => originOf(item)?.format)
  const refusal = formatRefusal(formats, oneFile)
  if (refusal) return fail(refusal)
  const format = [...formats.keys()].find(Boolean) ?? 'grid'
  const layout = layoutOf(context, format === 'json', `${context.gameId}.${ENDINGS[format]}`)
  const all = entriesOf(placed, layout)
  const isJoined = oneFile && new Set(placed.map(({ item }) => layout.placeOf(item)[0])).size > 1
  const entries =
    layout.isFileEach && !isJoined ? [...new Map(all.map((entry) => [entry.item, entry])).values()] : all
  const { files, notes } = isJoined ? joined(entries, layout) : apart(entries, layout)

  if (layout.isJson || !isJoined) notes.push(...moveNotes(entries, layout))
  notes.push(...orderNotes(entries, layout))
  if (entries.length < all.length)
    notes.push({ cause: 'Each level is a file, so a repeated one is written only in its first place' })
  if (placed.some(({ item }) => layout.json.get(item)?.isGuessed)) {
    notes.push({
      cause: 'The project does not hold the fields around these levels, such as those of their worlds',
      fix: 'Import the source again, and they will be kept.',
    })
  }
  const lost = misread(files, entries, context.model)
  if (lost) {
    const cause = `An import would not find ${namesOf([lost])} in the same place, with the same board, name and par`
    notes.push({ cause, fix: 'Check the file there.' })
  }
  return ok({ files, notes })
}

const namesOf = (placed: readonly Placed[]) => listNames(placed.map(({ item }) => item.name))
const inFiles = (entries: readonly Entry[]) => [...groupBy(entries, ({ place }) => place[0]).values()]

function apart(entries: readonly Entry[], layout: Layout): Written {
  const groups = inFiles(entries)
  const { files, notes } = filesOf(groups, layout)
  if (files.length === 1)
    return { files: files.map(({ path, text }) => ({ path: fileNameOf(path), text })), notes }
  const listed = groups.map(([first]) => ({ path: first!.place[0], beside: layout.placeOf(first!.host)[0] }))
  const sources = [...layout.byFile].map(([path, [item]]) => ({
    path,
    value: layout.isFileEach ? levelOf(item!)?.record : {},
  }))
  return { files: [...files, ...indexFiles(layout.indexes, listed, sources)], notes }
}

function joined(entries: readonly Entry[], layout: Layout): Written {
  const { isJson, isFileEach, plainName: path, library } = layout
  if (!isJson)
    return {
      files: [
        {
          path,
          text: makeLevelText(
            entries.map(({ item }) => item),
            library,
          ),
        },
      ],
      notes: [],
    }
  const { files, notes } = filesOf(isFileEach ? entries.map((entry) => [entry]) : inFiles(entries), layout)
  return { files: [{ path, text: joinedJson(files.map(({ text }) => text)) }], notes }
}

function filesOf(groups: readonly Entry[][], { isJson, library, byFile, json }: Layout): Written {
  const notes: Problem[] = []
  const valueOf = matrixValuesIn(library)
  const files = groups.map((held) => {
    const [path] = held[0]!.place
    const source = byFile.get(path)!
    const owner = source[0]!
    const levels = held.map(({ item }) => item)
    if (!isJson)
      return { path, text: makeLevelText(levels, source, new Set([originOf(owner)?.file]), valueOf) }
    const { frame, text } = json.get(owner)!
    if (!frame) return { path, text }
    const filled = fillFrame(
      frame,
      held.map(({ item, place: [, ...steps] }) => ({ list: steps, ...keyed(item, json.get(item)!) })),
    )
    if (filled.renumbered)
      notes.push({ file: path, cause: 'Its keys are numbers, so they now count in the track’s order' })
    return { path, text: filled.text }
  })
  return { files, notes }
}

function moveNotes(entries: readonly Entry[], { placeOf }: Layout): Problem[] {
  const byMove = groupBy(entries, ({ item, host, place }) =>
    sameJson(place, placeOf(item)) ? item !== host && 'held back' : 'moved',
  )
  const [moved, heldBack] = [byMove.get('moved'), byMove.get('held back')]
  return [
    moved && `To keep the track’s order and chapters, another world or file now holds ${namesOf(moved)}`,
    heldBack && `The order is the track’s, but the files still give the old chapter of ${namesOf(heldBack)}`,
  ].flatMap((cause) => (cause ? { cause } : []))
}

/** A game that sorts its levels by such a field would ignore the new order. */
function orderNotes(entries: readonly Entry[], { library }: Layout): Problem[] {
  const record = levelOf(entries[0]!.item)?.record
  const field = Object.entries(isJsonObject(record) ? record : {}).find(
    ([key, value]) => ORDER_FIELD.test(key) && typeof value === 'number',
  )
  const places = new Map(library.map((item, at) => [item, at]))
  const order = entries.map(({ item }) => places.get(item)!)
  if (!field || order.every((place, at) => at === 0 || order[at - 1]! <= place)) return []
  return [
    {
      cause: `The field “${field[0]}” of each level is unchanged`,
      fix: 'If your game sorts by it, number it again in the order of the file.',
    },
  ]
}

const levelOf = ({ content }: Item) => levelSchema.safeParse(content).data

function formatRefusal(
  formats: Map<SourceFormat | undefined, Placed[]>,
  oneFile: boolean,
): Problem | undefined {
  const namesIn = (format: SourceFormat) => namesOf(formats.get(format)!)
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
function misread(
  files: readonly ExportFile[],
  placed: readonly Placed[],
  { recipe }: OwnModel,
): Placed | undefined {
  const set = readLevelSet(
    new Map(files.map(({ path, text }) => [path, encodeText(text)])),
    {},
    { ...recipe, list: undefined },
  )
  const read = set.ok ? set.value.levels : []
  const differs = ({ item }: Placed, at: number) => {
    const [was, now] = [levelOf(item), read[at]?.content]
    if (was?.record !== undefined) return !sameJson(was.record, now?.record)
    // A level that had no name is called by its position.
    const isRenamed = now?.name !== was?.name && !originOf(item)?.positional && !originOf(item)?.name
    return isRenamed || !sameJson([shapeOf(was?.rows), was?.par], [shapeOf(now?.rows), now?.par])
  }
  return placed.find(differs)
}

/** The symbols that stand for a matrix's values depend on the other levels, so only their pattern is compared. */
function shapeOf(rows: readonly string[] = []): number[][] {
  const seen = new Map<string, number>()
  const numberOf = (symbol: string) => seen.get(symbol) ?? seen.set(symbol, seen.size).get(symbol)!
  return rows.map((row) => Array.from(row.trimEnd(), numberOf))
}
