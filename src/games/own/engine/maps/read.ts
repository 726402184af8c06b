import { fail, ok, type Result } from '#core/result'
import { decodeText } from '#core/text'
import type { LevelSet, SourceFiles } from '../sources/level-set'
import type { MapSet, ReadMap } from './builder'
import { metricsOf } from './counts'
import { MapFiles, textOf } from './files'
import { ImageTable } from './images'
import { ldtkReferences, readLdtk } from './ldtk/project'
import { baseName, commonFolder, resolvePath, stemOf } from './paths'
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
const SNIFFED_BYTES = 4096

const natural = new Intl.Collator('en', { numeric: true })

/** Both editors can also save under a general name. Tiled sorts its keys, so the telling ones may be at either end. */
function kindOf(path: string, bytes: Uint8Array): FileKind | undefined {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase()
  if (extension && !['json', 'xml', 'txt'].includes(extension)) return KINDS.get(extension)
  const start = decodeText(bytes.subarray(0, SNIFFED_BYTES))
  if (/^\s*(<[?!][^>]*>\s*)*<map\s[^>]*tilewidth=/.test(start)) return 'map'
  if (!/^\s*\{/.test(start)) return undefined
  if (/"LDtk Project JSON"|"jsonVersion"\s*:/.test(start) && /"(app|defaultGridSize|pxWid)"/.test(start))
    return /"jsonVersion"/.test(start) ? 'project' : 'level'
  const text = decodeText(bytes)
  const isMap =
    /"layers"\s*:/.test(text) && /"(tiledversion|compressionlevel|nextobjectid|firstgid)"\s*:/.test(text)
  return isMap ? 'map' : undefined
}

export function hasMaps(files: SourceFiles): boolean {
  return [...files].some(([path, bytes]) => kindOf(path, bytes))
}

/** Copies of an LDtk project keep their levels' ids. */
function withUniqueIds(maps: readonly ReadMap[]): ReadMap[] {
  const taken = new Set<string>()
  return maps.map((map) => {
    let id = map.id
    for (let n = 2; taken.has(id); n++) id = `${map.id}-${n}`
    taken.add(id)
    return { ...map, id }
  })
}

/** The files of each kind in natural order. LDtk's backups are passed over, unless they are all that there is. */
function sortFiles(files: SourceFiles): Record<FileKind, string[]> {
  const sorted: Record<FileKind, string[]> = { project: [], level: [], world: [], map: [] }
  for (const path of [...files.keys()].sort(natural.compare)) {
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
  const maps = withUniqueIds([...readLdtk(set, project, level), ...readTiled(set, world, map)])
  const main = [project, world, map, level].find((paths) => paths.length > 0) ?? []
  if (!maps[0]) {
    const problems = set.faults.length > 0 ? set.faults : files.warnings()
    return fail(problems.length > 0 ? problems : { file: main[0], cause: 'There are no levels in it' })
  }
  const metrics = metricsOf(maps.map(({ counts }) => counts))
  return ok({
    format: maps[0].origin.format,
    name: (main.length > 1 ? baseName(commonFolder(main).slice(0, -1)) : stemOf(main[0]!)) || 'Maps',
    levels: maps.map(({ id, content, origin }, at) => ({
      id,
      content: { ...content, numbers: { objects: content.map.objects.length, ...metrics[at] } },
      origin,
    })),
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
export function referencedFiles(path: string, bytes: Uint8Array, siblings: readonly string[] = []): string[] {
  const kind = kindOf(path, bytes)
  const references = attempt(path, () => {
    if (kind === 'project') return ldtkReferences(textOf(bytes))
    if (kind === 'world') return worldMaps(textOf(bytes), siblings)
    return kind === 'map' || /\.(tsx|tsj|tx|tj|json|xml)$/i.test(path) ? tiledReferences(textOf(bytes)) : []
  })
  return references.ok ? [...new Set(references.value.map((reference) => resolvePath(path, reference)))] : []
}
