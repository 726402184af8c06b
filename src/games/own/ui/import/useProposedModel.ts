import { measureContents } from '#ui/store/measurements'
import { useLiveTask } from '#ui/store/useTask'
import { proposeModel } from '../../engine/proposal'
import type { LevelPreview } from '../../engine/sources/preview'
import { game } from '../../game'
import type { RulesChoice } from './RulesField'

/** Under a template, the ranges come from solving a few of the levels, so the model takes a moment. */
export function useProposedModel(preview: LevelPreview | undefined, rules: RulesChoice) {
  const template = rules === 'none' || rules === 'script' ? undefined : rules
  const { result, error } = useLiveTask(
    preview &&
      template &&
      (async ({ signal }) => ({
        preview,
        template,
        model: await proposeModel(preview.set, { template }, (model, levels) =>
          measureContents(game, model, levels, { signal }),
        ),
      })),
    [preview, template],
  )
  if (!template) return { model: preview?.countsModel }
  return {
    model: result?.preview === preview && result?.template === template ? result.model : undefined,
    error,
  }
}
