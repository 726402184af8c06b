import { useMemo, useState, type ReactNode } from 'react'
import type { Model } from '#core/model'
import { modelChanges, modelProblems } from '#core/model-changes'
import { saveModel } from '#project/edits/games'
import { upcomingModelVersion } from '#project/model-versions'
import { rubricIn } from '#project/project'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { Notice, ProblemList } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { useProject } from '../../store/project'
import { editWithUndo } from '../../store/undoable'
import { ImpactReport } from './ImpactReport'
import { inEditorWords } from './settingWords'
import { useImpact } from './useImpact'
import { useVocabulary } from './useVocabulary'

interface SaveModelDialogProps {
  gameId: string
  /** It is read once, when the dialog opens. Saving gives it its version. */
  model: Model
  onClose: () => void
  /** Shown above the preview, such as where the model came from. */
  children?: ReactNode
}

/** A new model version cannot be saved until all that it changes has been shown. */
export function SaveModelDialog({ gameId, model: proposed, onClose, children }: SaveModelDialogProps) {
  const project = useProject()
  const { game, noun, model: current } = rubricIn(project, gameId)
  const [model] = useState(() => game.loader?.acceptModel(proposed) ?? proposed)
  const entry = project.games.get(gameId)!
  const version = upcomingModelVersion(project, entry)
  const problems = useMemo(() => modelProblems(game, model), [game, model])
  const changes = useMemo(() => modelChanges(current, model), [current, model])
  const vocabulary = useVocabulary(gameId)
  const savable = problems.length === 0 && changes.length > 0
  const { running, progress, result, error } = useImpact(gameId, savable ? model : undefined)
  const impact = savable && !running ? result : undefined

  function save(): void {
    onClose()
    editWithUndo(
      `Save model ${version}`,
      (draft) => saveModel(draft, gameId, model),
      `Saved model ${version}`,
      { restorePoint: true },
    )
  }

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!impact} onClick={save}>
        Save as {version}
      </Button>
    </>
  )
  return (
    <Dialog
      title={`Save a new model for ${entry.name}`}
      description={`Version ${current.modelVersion} stays available, and can be restored.`}
      size="lg"
      footer={footer}
      onClose={onClose}
    >
      {children}
      <ProblemList
        title="This model cannot be saved"
        problems={problems.map((problem) => inEditorWords(problem, vocabulary))}
      />
      {problems.length === 0 && changes.length === 0 && (
        <Notice>This is the same as the current model, so there is nothing to save.</Notice>
      )}
      {error && (
        <Notice tone="error" title="The preview failed">
          {error}
        </Notice>
      )}
      {running && (
        <Progress label={`Rating every ${noun} under the new model`} {...progress} onCancel={onClose} />
      )}
      {impact && <ImpactReport gameId={gameId} impact={impact} changes={changes} noun={noun} />}
    </Dialog>
  )
}
