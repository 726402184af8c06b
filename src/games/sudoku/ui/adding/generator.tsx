import { lazy, Suspense } from 'react'
import { rankOf } from '#core/rating'
import { ok } from '#core/result'
import { labelOf } from '#core/term'
import type { BatchRequest, GeneratorView } from '#ui/catalogue/view'
import { generateInParallel } from '#ui/features/generate/generators'
import { Select } from '#ui/kit/Field'
import { nthSeed, type GenerateRequest } from '../../engine/generator/request'
import { SYMMETRIES } from '../../engine/generator/symmetry'
import { puzzleId, puzzleKey, puzzleName } from '../../engine/identity'
import { techniqueLabel } from '../../engine/techniques'
import { allowedAt } from '../../engine/tuning'
import type { SudokuGame } from '../../game'
import { sudokuTasks, type SudokuRubric } from '../contract'
import { addPuzzles } from './addPuzzles'
import { heldPuzzles } from './heldPuzzles'

const BugOrderNotice = lazy(() => import('./BugOrderNotice'))

/** A technique that was chosen under a higher tier does not count under one that lacks it. */
function tierSettings({ ladder, model: { contract } }: SudokuRubric, request: GenerateRequest) {
  const rank = Math.max(0, rankOf(ladder, request.tier))
  const allowed = allowedAt(contract, rank).toReversed()
  return { ...contract.tiers[rank]!, allowed, technique: allowed.find((id) => id === request.technique) }
}

export const generator: GeneratorView<SudokuGame, BatchRequest & GenerateRequest> = {
  description: 'Each one lies in its tier’s clue range and passes every check of the contract.',
  bulk: { maxCount: 10_000 },
  defaultRank: 0,
  contentKey: puzzleKey,
  heldKeys: heldPuzzles,
  add: addPuzzles,

  generate(request, { rubric, signal, onProgress, ...series }) {
    const { model, ladder } = rubric
    const { tier, seed, count, symmetry = 'none' } = request
    const { technique } = tierSettings(rubric, request)
    const settings = { tier, seed, symmetry, technique }
    // With one puzzle to make, the only progress to show is that of its search.
    const options = { signal, onProgress: count === 1 ? onProgress : undefined }
    return generateInParallel(count, series, async (index) => {
      const one = { ...settings, seed: nthSeed(seed, index) }
      const made = await sudokuTasks.run('generate', { request: one, model }, options)
      if (!made.ok) return made
      const id = puzzleId(made.value)
      return ok({
        id,
        name: puzzleName(labelOf(ladder, tier), id),
        content: made.value,
        focus: technique && [technique],
        source: { generator: 'sudoku', ...settings, number: index + 1, contractVersion: model.modelVersion },
      })
    })
  },

  Fields({ rubric, request, onChange }) {
    const { allowed, technique, clues, definition } = tierSettings(rubric, request)
    return (
      <>
        <Select
          label="Technique that must appear"
          value={technique ?? ''}
          options={[
            { value: '' as const, label: 'Any' },
            ...allowed.map((id) => ({ value: id, label: techniqueLabel(id) })),
          ]}
          onChange={(id) => onChange({ ...request, technique: id || undefined })}
        />
        <Select
          label="Symmetry"
          value={request.symmetry ?? 'none'}
          options={SYMMETRIES.map(({ id, label }) => ({ value: id, label }))}
          onChange={(symmetry) =>
            onChange({ ...request, symmetry: symmetry === 'none' ? undefined : symmetry })
          }
        />
        <p className="muted small">
          {!request.mix && `${definition} ${clues.min} to ${clues.max} clues. `}
          {request.mix && technique && 'The technique appears in the tiers that allow it. '}
          The same seed and settings give the same puzzles.
        </p>
        {technique === 'BUG_PLUS_ONE' && (
          <Suspense>
            <BugOrderNotice model={rubric.model} />
          </Suspense>
        )}
      </>
    )
  },
}
