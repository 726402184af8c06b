import type * as z from 'zod'
import { parseJsonWith } from '#core/parse-json'
import { parseWith } from '#core/schema'
import { stemOf } from '../../files'
import { MapBuilder, type MapSet, type ReadMap } from '../builder'
import { attempt, orRefuse, refuse } from '../refusal'
import { readLdtkLevel, reserveSymbols } from './level'
import {
  ldtkLevelSchema,
  ldtkProjectSchema,
  levelHeadSchema,
  type LdtkLevel,
  type LdtkProject,
} from './schema'

const NO_PROJECT: LdtkProject = { defs: { layers: [], entities: [], tilesets: [] }, levels: [], worlds: [] }

function levelsOf({ levels, worlds }: LdtkProject) {
  return [
    ...levels.map((json, at) => ({ json, place: `levels[${at}]`, world: undefined })),
    ...worlds.flatMap(({ identifier, levels: held }, index) =>
      held.map((json, at) => ({
        json,
        place: `worlds[${index}].levels[${at}]`,
        world: worlds.length > 1 ? identifier : undefined,
      })),
    ),
  ]
}

function parseAt<T>(place: string, schema: z.ZodType<T>, json: unknown): T {
  const parsed = parseWith(schema, json)
  if (parsed.ok) return parsed.value
  const problem = parsed.problems[0]!
  return refuse({ ...problem, place: problem.place ? `${place}.${problem.place}` : place })
}

/** Before LDtk 1.0 a level has only a `uid`, which also outlasts a change of name. */
function idOf({ iid, uid, identifier }: z.infer<typeof levelHeadSchema>): string {
  return iid || (uid === undefined ? identifier || 'level' : `level-${uid}`)
}

function build(set: MapSet, project: LdtkProject, file: string, level: LdtkLevel, chapter?: string): ReadMap {
  const built = readLdtkLevel({ builder: new MapBuilder(set), project, file }, level)
  return { ...built, id: idOf(level), origin: { format: 'ldtk', file, chapter } }
}

function readProject(set: MapSet, file: string, used: Set<string>, chapter?: string): ReadMap[] {
  const { files } = set
  const project = orRefuse(parseJsonWith(ldtkProjectSchema, files.text(file)))
  reserveSymbols(project, set.symbols)
  return levelsOf(project).flatMap(({ json, place, world = chapter }) => {
    const read = attempt(file, () => {
      const head = parseAt(place, levelHeadSchema, json)
      if (!head.externalRelPath)
        return build(set, project, file, parseAt(place, ldtkLevelSchema, json), world)
      const path = files.find(file, head.externalRelPath)
      const missing = {
        place: head.identifier,
        cause: `The level's file ${head.externalRelPath} is missing`,
        fix: 'Bring the folder of .ldtkl files with the project.',
      }
      if (path === undefined) return refuse(missing)
      used.add(path)
      const level = orRefuse(attempt(path, () => orRefuse(parseJsonWith(ldtkLevelSchema, files.text(path)))))
      // A file that was found by its name alone may be another project's.
      const key = (['iid', 'uid'] as const).find((each) => head[each] && level[each]) ?? 'identifier'
      return level[key] === head[key] ? build(set, project, file, level, world) : refuse(missing)
    })
    if (!read.ok) set.faults.push(...read.problems)
    return read.ok ? [read.value] : []
  })
}

function readLoneLevel(set: MapSet, file: string): ReadMap {
  const level = orRefuse(parseJsonWith(ldtkLevelSchema, set.files.text(file)))
  return build(set, NO_PROJECT, file, level)
}

export function readLdtk(set: MapSet, projects: readonly string[], levelFiles: readonly string[]): ReadMap[] {
  const used = new Set<string>()
  const results = projects.map((file) =>
    attempt(file, () => readProject(set, file, used, projects.length > 1 ? stemOf(file) : undefined)),
  )
  const lone = levelFiles.filter((file) => !used.has(file))
  if (results.length > 0 && results.every(({ ok }) => ok)) {
    for (const file of lone) set.files.warn({ file, cause: 'No project lists this level, so it is left out' })
  } else if (lone.length > 0) {
    results.push(...lone.map((file) => attempt(file, () => [readLoneLevel(set, file)])))
    set.files.warn({
      file: lone[0],
      cause: 'Without its project, a level has no names or colours for its IntGrid values',
      fix: 'Bring the .ldtk file too.',
    })
  }
  set.faults.push(...results.flatMap((result) => (result.ok ? [] : result.problems)))
  return results.flatMap((result) => (result.ok ? result.value : []))
}

export function ldtkReferences(text: string): string[] {
  const project = orRefuse(parseJsonWith(ldtkProjectSchema, text))
  const heads = levelsOf(project).flatMap(({ json }) => levelHeadSchema.safeParse(json).data ?? [])
  return [
    ...heads.flatMap(({ externalRelPath, bgRelPath }) => [externalRelPath, bgRelPath]),
    ...project.defs.tilesets.map(({ relPath }) => relPath),
  ].flatMap((reference) => reference || [])
}
