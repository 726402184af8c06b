import { useState } from 'react'
import type { Item } from '#core/item'
import { TextField } from '#ui/kit/Field'
import { navigate } from '#ui/routing/router'
import { currentProject, edit } from '#ui/store/project'
import { levelIdFault, renameLevel } from '../../../project/edits'
import { editorPath } from '../../paths'
import { FormDialog } from './FormDialog'

export function RenameDialog({ item, onClose }: { item: Item; onClose: () => void }) {
  const [name, setName] = useState(item.name)
  const [id, setId] = useState(item.id)
  const fault = levelIdFault(currentProject(), id, item.id)
  function rename() {
    if (id === item.id && name.trim() === item.name) return
    edit(`Rename “${item.name}”`, (draft) => renameLevel(draft, item.id, { id, name: name.trim() }))
    if (id !== item.id) navigate(editorPath(id), { replace: true })
  }
  return (
    <FormDialog
      title="Rename the level"
      verb="Rename"
      valid={!fault && name.trim() !== ''}
      onSubmit={rename}
      onClose={onClose}
    >
      <TextField autoFocus label="Name" value={name} onChange={setName} />
      <TextField
        label="Pack id"
        hint="It names the files. Tracks, the override and playtest results follow a new id."
        error={fault}
        value={id}
        onChange={setId}
      />
    </FormDialog>
  )
}
