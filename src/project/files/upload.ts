import { makeJson } from '../../core/json'
import { fail, inFile, ok, type Result } from '../../core/result'
import { compareText, count, encodeText } from '../../core/text'
import { keyOf, LEVELS, type Project } from '../project'
import type { Files } from './folder'
import { isClutter, isSafePath, MANIFEST, PROGRESSION } from './paths'
import { readProject } from './read'
import { parseZip } from './zip'

const PACK_FILE = /^(.+)\.(level|behavior|rules)\.json$/

/** What someone dropped or picked, read as a project. */
export interface Upload {
  project: Project
  /** Whether it had a manifest of its own, unlike loose packs. */
  whole: boolean
  /** What was left out or assumed. */
  notes: string[]
}

/** Reads a folder, a zip or loose files. The project may lie some folders down, as in a game's repository. */
export function readUpload(given: Files): Result<Upload> {
  const [first = ''] = given.keys()
  const isZip = given.size === 1 && /\.zip$/i.test(first)
  const unpacked = isZip ? inFile(first, parseZip(given.get(first)!)) : ok(given)
  if (!unpacked.ok) return unpacked
  const paths = [...unpacked.value.keys()].filter((path) => !isClutter(path)).sort(compareText)
  const outside = paths.find((path) => !isSafePath(path))
  if (outside !== undefined) return fail({ file: outside, cause: 'This path leaves the folder' })

  const root = rootOf(paths)
  const inside = paths.filter((path) => path.startsWith(root))
  const files: Files = new Map(inside.map((path) => [path.slice(root.length), unpacked.value.get(path)!]))
  const packIds = packIdsIn([...files.keys()])
  const whole = files.has(MANIFEST)
  if (!whole && packIds.length === 0) {
    return fail({
      file: paths.length === 1 ? paths[0] : undefined,
      cause: `There is no ${MANIFEST} and no level pack here`,
      fix: "Choose the game's data folder, or a pack's .level.json, .behavior.json and .rules.json together.",
    })
  }
  if (!whole)
    files.set(MANIFEST, encodeText(makeJson({ schemaVersion: 1, packs: packIds.map((id) => ({ id })) })))

  const name = root.split('/')[0] || (isZip ? first.slice(0, -'.zip'.length) : 'Imported levels')
  const project = readProject(files, name)
  if (!project.ok) return project
  const unlisted = packIds.filter((id) => !project.value.items.has(keyOf(LEVELS, id)))
  const notes = [
    paths.length > inside.length &&
      `Left out: ${count(paths.length - inside.length, 'file')} outside ${root}.`,
    unlisted.length > 0 &&
      `Kept but not measured: ${count(unlisted.length, 'pack')} that ${MANIFEST} does not list, such as "${unlisted[0]}".`,
  ]
  return ok({ project: project.value, whole, notes: notes.filter((note) => note !== false) })
}

/** The folder of the manifest, preferring one with packs below it; else the one folder that holds everything. */
function rootOf(paths: readonly string[]): string {
  const manifests = paths.filter(
    (path) => `/${path}`.endsWith(`/${MANIFEST}`) && !`/${path}`.endsWith(`/${PROGRESSION}`),
  )
  const roots = manifests.map((path) => path.slice(0, -MANIFEST.length)).sort((a, b) => a.length - b.length)
  const withPacks = roots.find((root) => paths.some((path) => path.startsWith(root) && PACK_FILE.test(path)))
  const top = /^[^/]+\//.exec(paths[0] ?? '')?.[0] ?? ''
  return withPacks ?? roots[0] ?? (paths.every((path) => path.startsWith(top)) ? top : '')
}

function packIdsIn(paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap((path) => PACK_FILE.exec(path)?.[1] ?? []))]
}
