import type { Problem } from '#core/result'
import { sum } from '#core/statistics/summary'
import type { NewItem } from '#project/edits/items'
import { itemsOf, rubricIn } from '#project/project'
import { useView } from '../../catalogue/context'
import { currentProject, useProject } from '../../store/project'
import { useTask } from '../../store/useTask'
import { addToLibrary } from './addToLibrary'
import { defaultGenerator, newItems, runBatch } from './batch'
import { randomSeed } from './useBatch'

/**
 * Generates so many items of each tier, by rank, and adds them to the library in one edit. What is ready when it
 * fails or is cancelled is added too. `onAdded` is given their ids.
 */
export function useShortfall(gameId: string, onAdded: (ids: string[]) => void) {
  const rubric = useProject((project) => rubricIn(project, gameId))
  const view = useView(rubric.game.id)
  const task = useTask<Problem[]>()

  function generate(counts: readonly number[]): void {
    void task.start(async ({ signal, onProgress }) => {
      const own = await view?.loadGenerator?.()
      // Each must be new, which a bulk generator does not promise.
      const generator = own && !own.bulk ? own : defaultGenerator
      const held = itemsOf(currentProject(), gameId)
      const total = sum(counts)
      const batches: NewItem[][] = []
      const problems: Problem[][] = []
      try {
        for (const [rank, { id: tier }] of rubric.ladder.entries()) {
          if (!counts[rank]) continue
          const earlier = batches
            .flat()
            .map((item) => ({ ...item, game: gameId, order: 0, class: 'generated' as const, tags: [] }))
          const context = { rubric, library: [...held, ...earlier], signal, onProgress: () => {} }
          await runBatch(generator, { tier, seed: randomSeed(), count: counts[rank] }, context, (batch) => {
            batches[rank] = batch.items
            problems[rank] = batch.problems
            onProgress(batches.flat().length, total)
          })
        }
      } finally {
        const made = newItems(batches.flat(), held, own?.contentKey)
        if (made.length > 0) onAdded(addToLibrary(gameId, rubric.noun, made))
      }
      return problems.flat()
    })
  }

  return { ...task, generate, problems: task.error ? [{ cause: task.error }] : (task.result ?? []) }
}
