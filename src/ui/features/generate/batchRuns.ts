// A batch runs on when its dialog is closed.
import { hashOf } from '#core/hash'
import type { Rubric } from '#core/rating'
import { messageOf, type Problem } from '#core/result'
import { rubricIn } from '#project/project'
import type { BatchRequest, GeneratorView } from '../../catalogue/view'
import { currentProject } from '../../store/project'
import { listedItems } from '../../store/standings'
import { isSameRequest } from './batch'
import type { Batch } from './draft'
import { changeBatch, changeDraft, useDrafts } from './draftStore'
import { heldKeys } from './heldKeys'
import { runBatch } from './runBatch'

export interface BatchOwner {
  /** Of its draft. */
  key: string
  gameId: string
  generator: GeneratorView
}

const runs = new Map<string, AbortController>()

export function isMadeBy(batch: Batch, request: BatchRequest, { model, ladder }: Rubric): boolean {
  return batch.model === hashOf(model) && isSameRequest(batch.request, request, ladder)
}

/** Replaces the draft's batch, or completes it if these settings made it. */
export function startBatch(
  { key, gameId, generator }: BatchOwner,
  request: BatchRequest,
  isAsked = true,
): void {
  const project = currentProject()
  const rubric = rubricIn(project, gameId)
  const was = useDrafts.getState()[key]?.batch
  const kept = was && isMadeBy(was, request, rubric) ? was : undefined
  if (kept?.running && runs.has(key)) return changeBatch(key, { isAsked: isAsked || kept.isAsked })

  runs.get(key)?.abort()
  const run = new AbortController()
  runs.set(key, run)
  const { entries = [], toggled = [] } = kept ?? {}
  const model = hashOf(rubric.model)
  changeDraft(key, { batch: { request, model, entries, toggled, isAsked, running: true, problems: [] } })

  const update = (change: Partial<Batch>) => runs.get(key) === run && changeBatch(key, change)
  async function work(): Promise<Problem[]> {
    return runBatch(generator, request, {
      rubric,
      signal: run.signal,
      earlier: entries,
      library: listedItems(project, gameId),
      held: await heldKeys(project, gameId, generator),
      onEntries: (now) => update({ entries: now }),
      onProgress: (progress) => update({ progress }),
    })
  }
  void work()
    .catch((error: unknown) => (run.signal.aborted ? [] : [{ cause: messageOf(error) }]))
    .then((problems) => update({ running: false, problems }))
}

/** Goes on with a batch that a reload cut short. Under another model it stays as it is. */
export function resumeBatch(owner: BatchOwner, batch: Batch): void {
  const rubric = rubricIn(currentProject(), owner.gameId)
  if (isMadeBy(batch, batch.request, rubric)) startBatch(owner, batch.request, batch.isAsked)
  else cancelBatch(owner.key)
}

/** What it has found is kept. */
export function cancelBatch(key: string): void {
  runs.get(key)?.abort()
  changeBatch(key, { running: false })
}

export function discardDraft(key: string): void {
  runs.get(key)?.abort()
  runs.delete(key)
  useDrafts.setState({ [key]: undefined })
}
