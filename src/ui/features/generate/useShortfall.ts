import type { Problem } from '#core/result'
import { rubricIn } from '#project/project'
import { useView } from '../../catalogue/context'
import { currentProject, useProject } from '../../store/project'
import { listedItems } from '../../store/standings'
import { useTask } from '../../store/useTask'
import { addToLibrary } from './addToLibrary'
import { distinctEntries, partsOf, totalOf, type BatchEntry } from './batch'
import { defaultGenerator, randomSeed } from './generators'
import { heldKeys } from './heldKeys'
import { runBatch } from './runBatch'

/**
 * Generates so many items of each tier, by rank, and adds them to the library in one edit. What is ready when it
 * fails or is cancelled is added too. `onAdded` is given their ids.
 */
export function useShortfall(gameId: string, onAdded: (ids: string[]) => void) {
  const rubric = useProject((project) => rubricIn(project, gameId))
  const view = useView(rubric.game.id)
  const task = useTask<Problem[]>()

  function generate(counts: readonly number[]): void {
    const { ladder, noun } = rubric
    const mix = Object.fromEntries(ladder.map(({ id }, rank) => [id, counts[rank] ?? 0]))
    const request = { tier: ladder[0]!.id, count: 0, seed: randomSeed(), mix }
    const parts = partsOf(request, ladder)
    void task.start(async ({ signal, onProgress }) => {
      const generator = (await view?.loadGenerator?.()) ?? defaultGenerator
      const library = listedItems(currentProject(), gameId)
      const held = await heldKeys(currentProject(), gameId, generator)
      let found: BatchEntry[] = []
      function onEntries(entries: BatchEntry[]): void {
        found = distinctEntries(parts, entries, held).flat()
        onProgress(found.length, totalOf(parts))
      }
      try {
        return await runBatch(generator, request, { rubric, library, held, signal, onProgress, onEntries })
      } finally {
        const items = found.map(({ item }) => item)
        if (items.length > 0) onAdded(addToLibrary(gameId, noun, items))
      }
    })
  }

  return { ...task, generate, problems: task.error ? [{ cause: task.error }] : (task.result ?? []) }
}
