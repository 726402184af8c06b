import { useState } from 'react'
import type { Item } from '../../../../core/item'
import { levelIdFault, renameLevel } from '../../../../project/edits/levels'
import { TextField } from '../../../kit/Field'
import { paths } from '../../../shell/paths'
import { navigate } from '../../../shell/router'
import { currentProject, edit } from '../../../store/project'
import { FormDialog } from './FormDialog'

export function RenameDialog({ item, onClose }: { item: Item; onClose: () => void }) {
  const [name, setName] = useState(item.name)
  const [id, setId] = useState(item.id)
  const fault = levelIdFault(currentProject(), id, item.id)
  function rename() {
    if (id === item.id && name.trim() === item.name) return
    edit(`Rename “${item.name}”`, (draft) => renameLevel(draft, item.id, { id, name: name.trim() }))
    if (id !== item.id) navigate(paths.editor(id), { replace: true })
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
        hint="It names the files. Tracks and the override follow a new id; playtest data does not."
        error={fault}
        value={id}
        onChange={setId}
      />
    </FormDialog>
  )
}
