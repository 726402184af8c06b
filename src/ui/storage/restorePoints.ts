import * as z from 'zod'
import type { Catalogue } from '#core/game'
import { fail, ok, type Result } from '#core/result'
import { applyChanges } from '#project/edit'
import { emptyProject, type Project } from '#project/project'
import {
  atomically,
  chunksOf,
  database,
  projectTransaction,
  startingWith,
  type ProjectTransaction,
} from './database'
import { allRecords, changeOf, isRow, makeRow } from './rows'

export const MAX_RESTORE_POINTS = 10
export const CLASH = 'Before two tabs changed the same thing'

const pointSchema = z.object({ label: z.string(), at: z.number(), items: z.number() })

export type RestorePoint = z.infer<typeof pointSchema>

export async function saveRestorePoint(id: string, label: string, project: Project): Promise<void> {
  const transaction = await projectTransaction()
  await atomically(transaction, () => putRestorePoint(transaction, id, label, project))
}

/** Keeps a whole copy of the project, and lets the oldest go. */
export async function putRestorePoint(
  transaction: ProjectTransaction,
  id: string,
  label: string,
  project: Project,
): Promise<void> {
  const [points, snapshots] = [transaction.objectStore('restorePoints'), transaction.objectStore('snapshots')]
  const [earlier, held] = await Promise.all([
    points.getAllKeys(startingWith(id)),
    points.getAll(startingWith(id)),
  ])
  const at = Math.max(Date.now(), (earlier.at(-1)?.[1] ?? 0) + 1)
  // A clash's point holds the only copy of someone's edit, so imports and model changes do not push it out.
  const alike = earlier.filter(
    (_, n) => (pointSchema.safeParse(held[n]).data?.label === CLASH) === (label === CLASH),
  )
  for (const key of alike.slice(0, 1 - MAX_RESTORE_POINTS)) {
    await Promise.all([points.delete(key), snapshots.delete(startingWith(...key))])
  }
  for (const [part, chunk] of chunksOf(allRecords(project)).entries()) {
    await snapshots.put(
      chunk.map((record) => makeRow(id, 0, record)),
      [id, at, part],
    )
  }
  await points.put({ label, at, items: project.items.size } satisfies RestorePoint, [id, at])
}

/** Newest first. */
export async function listRestorePoints(id: string): Promise<RestorePoint[]> {
  const stored = await (await database()).getAll('restorePoints', startingWith(id))
  return stored.flatMap((point) => pointSchema.safeParse(point).data ?? []).reverse()
}

export async function loadRestorePoint(
  catalogue: Catalogue,
  id: string,
  at: number,
): Promise<Result<Project>> {
  const rows = (await (await database()).getAll('snapshots', startingWith(id, at))).flat()
  if (rows.length === 0 || !rows.every((row) => isRow(catalogue, row)))
    return fail({ cause: 'This restore point is gone or damaged' })
  return ok(applyChanges(emptyProject(catalogue, ''), rows.map(changeOf)))
}
