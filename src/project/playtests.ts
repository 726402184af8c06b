import * as z from 'zod'
import { playtestSchema, type Playtest } from '#core/playtest/playtest'
import { defineCollection } from './collection'
import type { Project } from './project'

const storedSchema = playtestSchema.extend({
  /** What the designer calls it, in place of its source. */
  name: z.string().optional(),
  /** Its place in the game's list. */
  order: z.number().optional(),
  /** The highest is in use. No file lists a game's playtests, so two git branches can each add one. */
  priority: z.number().optional(),
})

export type StoredPlaytest = z.infer<typeof storedSchema>

/** Under `<game>/<hash of the results>`. From when a game had only one, that one is under `<game>`. */
export const playtests = defineCollection('playtests', storedSchema)

export interface GamePlaytest {
  /** Its id in the collection. */
  id: string
  /** No other playtest of the game has it. */
  label: string
  playtest: StoredPlaytest
}

type HasDocuments = Pick<Project, 'documents'>

export function gameOfPlaytest(id: string): string {
  return id.split('/')[0]!
}

export function playtestName({ name, source, part }: StoredPlaytest): string {
  return name ?? (part === undefined ? source : `${source}, ${part}`)
}

/** Oldest first. */
export function playtestsOf(project: HasDocuments, gameId: string): GamePlaytest[] {
  const uses = new Map<string, number>()
  return playtests
    .all(project)
    .filter(({ id }) => gameOfPlaytest(id) === gameId)
    .sort((a, b) => (a.value.order ?? 0) - (b.value.order ?? 0))
    .map(({ id, value }) => {
      const name = playtestName(value)
      const nth = (uses.get(name) ?? 0) + 1
      uses.set(name, nth)
      return { id, label: nth > 1 ? `${name} (${nth})` : name, playtest: value }
    })
}

/** The one that curves, spikes and calibration rest on. Where none was ever chosen, it is the oldest. */
export function playtestInUse(project: HasDocuments, gameId: string): Playtest | undefined {
  return playtestsOf(project, gameId)
    .map(({ playtest }) => playtest)
    .sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0))[0]
}
