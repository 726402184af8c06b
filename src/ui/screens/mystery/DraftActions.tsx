import { useState } from 'react'
import { sameJson } from '../../../core/json'
import type { MysteryModel } from '../../../games/mystery/model'
import { MYSTERY } from '../../../games/mystery/terms'
import { rubricIn } from '../../../project/project'
import { Button } from '../../kit/Button'
import { toast } from '../../kit/toast'
import { useProject } from '../../store/project'
import { useModelDraft } from '../model/draft'
import { SaveModelDialog } from '../model/SaveModelDialog'

/** The unsaved model, which these pages share with the model editor. */
export function useMysteryDraft() {
  const saved = useProject((project) => rubricIn(project, MYSTERY))
  const { model, setModel, discard } = useModelDraft(MYSTERY, saved)
  return { model: model as MysteryModel, changed: !sameJson(model, saved.model), setModel, discard }
}

/** Discard and Save, for as long as there is something to save. */
export function DraftActions() {
  const { model, changed, setModel, discard } = useMysteryDraft()
  const [saving, setSaving] = useState(false)

  function discardWithUndo(): void {
    discard()
    toast('Discarded your changes', { action: { label: 'Undo', run: () => setModel(model) } })
  }

  if (!changed) return null
  return (
    <>
      <Button variant="ghost" onClick={discardWithUndo}>
        Discard
      </Button>
      <Button variant="primary" onClick={() => setSaving(true)}>
        Preview and save
      </Button>
      {saving && <SaveModelDialog gameId={MYSTERY} model={model} onClose={() => setSaving(false)} />}
    </>
  )
}
