import { useState } from 'react'
import { TextField } from '#ui/kit/Field'
import { navigate } from '#ui/routing/router'
import { currentProject, edit } from '#ui/store/project'
import { createLevel, freeLevelId } from '../../../project/edits'
import { editorPath } from '../../paths'
import { FormDialog } from './FormDialog'
import { fits, SizeFields } from './SizeFields'

const UNTITLED = 'Untitled level'

export default function NewLevelDialog({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState('')
  const [size, setSize] = useState({ width: 10, height: 7, timeDepth: 20 })
  const name = typed.trim() || UNTITLED
  const id = freeLevelId(currentProject(), name)
  function create() {
    edit(`Create “${name}”`, (draft) => createLevel(draft, id, name, size))
    navigate(editorPath(id))
  }
  return (
    <FormDialog title="New level" verb="Create" valid={fits(size)} onSubmit={create} onClose={onClose}>
      <TextField
        autoFocus
        label="Name"
        placeholder={UNTITLED}
        hint={`Saved as ${id}.level.json`}
        value={typed}
        onChange={setTyped}
      />
      <SizeFields size={size} onChange={setSize} />
    </FormDialog>
  )
}
