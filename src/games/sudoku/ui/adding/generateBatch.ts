import { labelOf } from '#core/rating'
import type { Problem } from '#core/result'
import { WORKER_COUNT } from '#workers/pool'
import type { TaskOptions } from '#workers/scheduler'
import { nthSeed, type GenerateRequest } from '../../engine/generator/request'
import { puzzleId, puzzleName } from '../../engine/identity'
import { sudokuTasks, type SudokuRubric } from '../contract'
import type { NewPuzzle } from './addPuzzles'

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)

/**
 * Keeps every worker busy until `size` puzzles are made or one search gives up. Each lands at its own index of
 * `made` as it comes, so that a cancelled batch keeps what it has.
 */
export async function generateBatch(
  request: GenerateRequest,
  size: number,
  { model, ladder }: SudokuRubric,
  made: NewPuzzle[],
  { signal, onProgress }: TaskOptions,
): Promise<Problem[]> {
  let next = 0
  let done = 0
  let problems: Problem[] = []

  async function work(): Promise<void> {
    while (next < size && problems.length === 0) {
      const index = next++
      const one = { ...request, seed: nthSeed(request.seed, index) }
      // With one puzzle to make, the only progress to show is that of its search.
      const result = await sudokuTasks.run(
        'generate',
        { request: one, model },
        { signal, onProgress: size === 1 ? onProgress : undefined },
      )
      if (!result.ok) return void (problems = result.problems)
      const id = puzzleId(result.value)
      made[index] = {
        id,
        name: puzzleName(labelOf(ladder, request.tier), id),
        content: result.value,
        class: 'generated',
        focus: request.technique && [request.technique],
        source: { generator: 'sudoku', ...request, number: index + 1, contractVersion: model.modelVersion },
      }
      onProgress?.(++done, size)
    }
  }

  await Promise.all(Array.from({ length: WORKER_COUNT }, work))
  return problems
}
