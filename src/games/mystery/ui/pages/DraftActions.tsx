import { useState } from 'react'
import { sameJson } from '#core/json'
import { rubricFor } from '#project/project'
import { useModelDraft } from '#ui/features/model/draft'
import { SaveModelDialog } from '#ui/features/model/SaveModelDialog'
import { Button } from '#ui/kit/Button'
import { toast } from '#ui/kit/toast'
import { useProject } from '#ui/store/project'
import { MYSTERY } from '../../engine/terms'
import { game } from '../../game'

/** The unsaved model, which these pages share with the model editor. */
export function useMysteryDraft() {
  const saved = useProject((project) => rubricFor(project, game))
  const { model, setModel, discard } = useModelDraft(MYSTERY, saved)
  return { model, changed: !sameJson(model, saved.model), setModel, discard }
}

/** Discard and Save, for as long as there is something to save. */
export function DraftActions({ isTyping = false }: { isTyping?: boolean }) {
  const { model, changed, setModel, discard } = useMysteryDraft()
  const [saving, setSaving] = useState(false)

  function discardWithUndo(): void {
    discard()
    toast('Discarded your changes', { action: { label: 'Undo', run: () => setModel(model) } })
  }

  if (!changed && !isTyping) return null
  return (
    <>
      {changed && (
        <Button variant="ghost" onClick={discardWithUndo}>
          Discard
        </Button>
      )}
      <Button variant="primary" onClick={() => setSaving(true)}>
        Preview and save
      </Button>
      {saving && <SaveModelDialog gameId={MYSTERY} model={model} onClose={() => setSaving(false)} />}
    </>
  )
}
