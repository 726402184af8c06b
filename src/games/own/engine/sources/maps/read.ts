import { fail, ok, type Result } from '#core/result'
import { capitalise, decodeText } from '#core/text'
import { compareIds } from '#imports/sheet/ids'
import { commonFolder, fileNameOf, stemOf } from '../files'
import { idDealer } from '../identify'
import { guessFields, moveCount } from '../json/fields'
import { parsePath, valueAt } from '../json/path'
import type { LevelSet, SourceFiles, SourceLevel } from '../level-set'
import { SNIFFED_BYTES, startOf } from '../sniff'
import type { MapSet, ReadMap } from './builder'
import { metricsOf } from './counts'
import { MapFiles, mapText, resolvePath } from './files'
import { ImageTable } from './images'
import { ldtkReferences, readLdtk } from './ldtk/project'
import { attempt } from './refusal'
import { SymbolTable } from './symbols'
import { readTiled, tiledReferences } from './tiled/read'
import { worldMaps } from './tiled/world'

type FileKind = 'project' | 'level' | 'world' | 'map'

const KINDS = new Map<string, FileKind>([
  ['ldtk', 'project'],
  ['ldtkl', 'level'],
  ['world', 'world'],
  ['tmx', 'map'],
  ['tmj', 'map'],
])
const TILED_ONLY = /"(tiledversion|compressionlevel|nextobjectid|firstgid)"\s*:/
/** A program that writes Tiled's format may leave out all that only Tiled needs. */
const TILED_LIKE = [/"tilewidth"\s*:/, /"type"\s*:\s*"(tilelayer|objectgroup)"/]
/** What macOS and tools leave beside the real files. */
const LITTER = /(^|\/)(\._|(__MACOSX|node_modules|\.git)\/)/

/** Both editors can also save under a general name. Tiled sorts its keys, so the telling ones may be at either end. */
function kindOf(path: string, bytes: Uint8Array): FileKind | undefined {
  if (LITTER.test(path)) return undefined
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase()
  if (extension && !['json', 'xml', 'txt'].includes(extension)) return KINDS.get(extension)
  const start = startOf(bytes)
  if (/^\s*(<[?!][^>]*>\s*)*<map\s[^>]*tilewidth=/.test(start)) return 'map'
  if (!/^\s*\{/.test(start)) return undefined
  if (/"LDtk Project JSON"|"jsonVersion"\s*:/.test(start) && /"(app|defaultGridSize|pxWid)"/.test(start))
    return /"jsonVersion"/.test(start) ? 'project' : 'level'
  const text = decodeText(bytes)
  if (!/"layers"\s*:/.test(text)) return undefined
  return TILED_ONLY.test(text) || TILED_LIKE.every((sign) => sign.test(text)) ? 'map' : undefined
}

/** A JSON level may have a field called `image` or `source` too, which names no part of it. */
function isTilesetOrTemplate(path: string, bytes: Uint8Array): boolean {
  if (!/\.(json|xml)$/i.test(path)) return /\.(tsx|tsj|tx|tj)$/i.test(path)
  const ends = startOf(bytes) + decodeText(bytes.subarray(-SNIFFED_BYTES))
  return /<(tileset|template)\b|"(tilecount|tilewidth|firstgid)"|"type"\s*:\s*"template"/.test(ends)
}

/** Whether a file is a map, or a project or world of maps. */
export function isMapFile(path: string, bytes: Uint8Array): boolean {
  return kindOf(path, bytes) !== undefined
}

/** A par, a move limit and the author's label are found among a map's fields as they are in a JSON level. */
function levelsOf(maps: readonly ReadMap[]): SourceLevel[] {
  const metrics = metricsOf(maps.map(({ counts }) => counts))
  const { guessed } = guessFields(maps.map(({ content }) => content.map.fields))
  // Copies of an LDtk project keep their levels' ids.
  const deal = idDealer()
  return maps.map(({ id, content, origin }, at) => {
    const { fields, objects } = content.map
    const [par, moveLimit, label] = [guessed.par, guessed.moveLimit, guessed.label].map((path) =>
      path === undefined ? undefined : valueAt(fields, parsePath(path)),
    )
    const isLabel = typeof label === 'number' || (typeof label === 'string' && label !== '')
    const numbers = { objects: objects.length, ...metrics[at] }
    return {
      id: deal(id),
      content: { ...content, numbers, par: moveCount(par), moveLimit: moveCount(moveLimit) },
      origin: { ...origin, label: isLabel ? String(label) : undefined },
    }
  })
}

/** The files of each kind in natural order. LDtk's backups are passed over, unless they are all that there is. */
function sortFiles(files: SourceFiles): Record<FileKind, string[]> {
  const sorted: Record<FileKind, string[]> = { project: [], level: [], world: [], map: [] }
  for (const path of [...files.keys()].sort(compareIds)) {
    const kind = kindOf(path, files.get(path)!)
    if (kind) sorted[kind].push(path)
  }
  const isCurrent = (path: string) => !/(^|\/)backups\//.test(path)
  if (!sorted.project.some(isCurrent)) return sorted
  return { ...sorted, project: sorted.project.filter(isCurrent), level: sorted.level.filter(isCurrent) }
}

export function readMaps(sources: SourceFiles): Result<LevelSet> {
  const files = new MapFiles(sources)
  const [images, symbols] = [new ImageTable(files), new SymbolTable()]
  const set: MapSet = { files, images, symbols, faults: [], cells: { kept: 0, scratch: 0 } }
  const { project, level, world, map } = sortFiles(sources)
  const maps = [...readLdtk(set, project, level), ...readTiled(set, world, map)]
  const main = [project, world, map, level].find((paths) => paths.length > 0) ?? []
  if (!maps[0]) {
    const problems = set.faults.length > 0 ? set.faults : files.warnings()
    return fail(problems.length > 0 ? problems : { file: main[0], cause: 'There are no levels in it' })
  }
  const name = main.length > 1 ? fileNameOf(commonFolder(main)) : stemOf(main[0]!)
  return ok({
    format: maps[0].origin.format,
    name: capitalise(name.replace(/[_-]+/g, ' ').trim()) || 'Maps',
    levels: levelsOf(maps),
    faults: set.faults,
    warnings: files.warnings(),
    images: Object.fromEntries(images.addresses),
    symbolNames: symbols.names(),
  })
}

/**
 * The paths that a file refers to, joined to its own folder. They may not exist, and may refer to more.
 * `siblings` are the names of the files beside it, among which a world's patterns choose.
 */
export function mapReferences(path: string, bytes: Uint8Array, siblings: readonly string[] = []): string[] {
  const kind = kindOf(path, bytes)
  const references = attempt(path, () => {
    if (kind === 'project') return ldtkReferences(mapText(bytes))
    if (kind === 'world') return worldMaps(mapText(bytes), siblings)
    return kind === 'map' || isTilesetOrTemplate(path, bytes) ? tiledReferences(mapText(bytes)) : []
  })
  return references.ok ? [...new Set(references.value.map((reference) => resolvePath(path, reference)))] : []
}
