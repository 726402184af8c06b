// Where in its files a game's source has each level, and where an export puts it.
import type { ExportContext, Placed } from '#core/exporter'
import { groupBy } from '#core/group'
import type { Item } from '#core/item'
import { originOf, type Origin } from '../../level'
import type { OwnModel } from '../../model'
import { commonFolder } from '../files'
import type { Step } from '../json/path'
import { jsonLevelsOf } from './json'
import { inRuns } from './runs'

/** The file that a level lies in, and within JSON the path of its list. */
export type Place = [file: string, ...list: Step[]]

export interface Entry extends Placed {
  place: Place
}

export type Layout = ReturnType<typeof layoutOf>

/** Of a game's JSON levels, or else of the others. A level that came from no file lies in `plainName`. */
export function layoutOf({ items, model }: ExportContext<OwnModel>, isJson: boolean, plainName: string) {
  const origins = new Map<Item, Origin | undefined>(items.map((item) => [item, originOf(item)]))
  const library = items.filter((item) => (origins.get(item)?.format === 'json') === isJson)
  const json = jsonLevelsOf(isJson ? library : [], model.recipe?.list)
  const indexes = library.map((item) => origins.get(item)?.indexes).findLast(Boolean) ?? {}
  const root = commonFolder([
    ...library.flatMap((item) => origins.get(item)?.file ?? []),
    ...Object.keys(indexes),
  ])
  /** Within the source's folder, which no stored path can lead out of. */
  const pathOf = (file = '') =>
    file
      .slice(root.length)
      .split(/[/\\]/)
      .filter((step) => !/^\.*$/.test(step))
      .join('/') || plainName
  const fileOf = (item: Item) => pathOf(origins.get(item)?.file)
  const byFile = groupBy(library, fileOf)
  return {
    isJson,
    plainName,
    library,
    json,
    byFile,
    isFileEach: byFile.size === library.length && [...json.values()].every(({ frame }) => !frame),
    indexes: Object.entries(indexes).map(([file, text]) => ({ path: pathOf(file), text })),
    placeOf: (item: Item): Place => [fileOf(item), ...(json.get(item)?.path.slice(0, -1) ?? [])],
  }
}

/** Each level goes where its host lies, as far as the order allows. One that is a whole file stays that file. */
export function entriesOf(placed: readonly Placed[], { isFileEach, byFile, json, placeOf }: Layout): Entry[] {
  const isWholeFile = (item: Item) => isFileEach || json.get(item)?.path.length === 0
  const wanted = placed.map(({ item, host }) =>
    placeOf(!isWholeFile(host) && byFile.has(placeOf(host)[0]) ? host : item),
  )
  const places = isFileEach ? wanted : inRuns(wanted)
  return placed.map((entry, at) => ({ ...entry, place: places[at]! }))
}
