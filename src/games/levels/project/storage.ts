import { makeJson } from '#core/json'
import { fail, ok, type Result } from '#core/result'
import { count } from '#core/text'
import type { GameStorage, Recognised } from '#project/files/formats'
import { foldersHolding, PROJECT_FILE } from '#project/files/paths'
import { keyOf, type Project } from '#project/project'
import { behaviorSchema, levelSchema, rulesSchema } from '../engine/pack'
import { LEVELS } from '../game'
import { focusSchema, makeLevels, manifestSchema, readManifest } from './manifest'
import { MANIFEST, PROGRESSION } from './paths'
import { makeProgression, plansSchema, progressionSchema, readProgression } from './progression'

const PACK_FILE = /^(.+)\.(level|behavior|rules)\.json$/

/** Level packs lie at the top of the folder, as the game itself reads them. */
export const levelStorage: GameStorage = {
  gameId: LEVELS,
  schemas: {
    manifest: manifestSchema,
    level: levelSchema,
    behavior: behaviorSchema,
    rules: rulesSchema,
    progression: progressionSchema,
    focus: focusSchema,
    plans: plansSchema,
  },
  recognise,
  describeUnused,
  read(reader) {
    const manifest = readManifest(reader)
    if (manifest.ok) readProgression(reader)
    return manifest
  },
  write(output, project, ratings) {
    makeLevels(output, project, ratings)
    makeProgression(output, project, ratings)
  },
}

/** The folder of the manifest, preferring one with packs below it. Packs without a manifest are given one. */
function recognise(paths: readonly string[], top: string): Result<Recognised> {
  const name = 'Imported levels'
  const studios = foldersHolding(PROJECT_FILE, paths).map((root) => `${root}studio/`)
  const roots = foldersHolding(MANIFEST, paths)
    .filter((root) => !`/${root}${MANIFEST}`.endsWith(`/${PROGRESSION}`))
    .filter((root) => !studios.some((studio) => root.startsWith(studio)))
    .sort((a, b) => a.length - b.length)
  const hasPacks = (root: string) => paths.some((path) => path.startsWith(root) && PACK_FILE.test(path))
  const root = roots.find(hasPacks) ?? roots[0]
  if (root !== undefined) return ok({ root, name })
  const packs = packIdsIn(paths.map((path) => path.slice(top.length))).map((id) => ({ id }))
  if (packs.length > 0) {
    return ok({ root: top, name, loose: new Map([[MANIFEST, makeJson({ schemaVersion: 1, packs })]]) })
  }
  return fail({
    cause: `There is no ${MANIFEST} and no level pack here`,
    fix: "Choose the game's data folder, or a pack's .level.json, .behavior.json and .rules.json together.",
  })
}

function describeUnused(paths: readonly string[], project: Project): string | undefined {
  const unused = packIdsIn(paths).filter((id) => !project.items.has(keyOf(LEVELS, id)))
  if (unused.length === 0) return undefined
  const why = project.headers.has('manifest')
    ? `that ${MANIFEST} does not list, such as "${unused[0]}"`
    : 'that cannot be opened without the manifest and the level model'
  return `Kept but not measured: ${count(unused.length, 'pack')} ${why}.`
}

function packIdsIn(paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap((path) => PACK_FILE.exec(path)?.[1] ?? []))]
}
