import { count, list } from '#core/text'
import type { GameStorage } from '#project/files/formats'
import { itemsOf, type Project } from '#project/project'
import { behaviorSchema, levelSchema, rulesSchema } from '../engine/pack'
import { LEVELS } from '../game'
import { focusSchema, makeLevels, manifestSchema, readManifest } from './manifest'
import { packIdsIn } from './packs'
import { MANIFEST } from './paths'
import { makeProgression, plansSchema, progressionSchema, readProgression } from './progression'
import { holdsLevels, recognise } from './recognise'

const MAX_NAMED_PACKS = 12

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
  isInFolder: holdsLevels,
  hasIndex,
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

function hasIndex({ headers }: Project): boolean {
  return headers.has('manifest')
}

function describeUnused(paths: readonly string[], project: Project): string | undefined {
  if (!hasIndex(project) && !project.games.get(LEVELS)?.unread) return undefined
  const listed = new Set(itemsOf(project, LEVELS).map(({ id }) => id.normalize()))
  const unused = packIdsIn(paths).filter((id) => !listed.has(id))
  if (unused.length === 0) return undefined
  const why = hasIndex(project)
    ? `that ${MANIFEST} does not list`
    : 'that cannot be opened without the manifest and the level model'
  const named = unused.slice(0, MAX_NAMED_PACKS).map((id) => `"${id}"`)
  if (unused.length > named.length) named.push(`${unused.length - named.length} more`)
  return `Kept but not measured: ${count(unused.length, 'pack')} ${why}: ${list(named)}.`
}
