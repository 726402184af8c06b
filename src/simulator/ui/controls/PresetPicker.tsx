import { Download, Ellipsis, RotateCcw, Save, Trash2, Upload } from 'lucide-react'
import { useState } from 'react'
import { capitalise } from '#core/text'
import { IconButton } from '#ui/kit/Button'
import { Select } from '#ui/kit/Field'
import { Row } from '#ui/kit/Layout'
import { Menu, MenuItem, MenuSeparator } from '#ui/kit/Menu'
import { NameDialog } from '#ui/kit/NameDialog'
import { editWithUndo } from '#ui/store/undoable'
import styles from './controls.module.css'
import {
  exportPreset,
  labelOf,
  offerWayBack,
  savePreset,
  usePresets,
  type Entry,
  type Named,
  type SetupStore,
} from './presets'
import { usePresetImport } from './usePresetImport'

interface PresetPickerProps<T extends Named> {
  store: SetupStore<T>
  value: T
  /** `preset` is the id of a bundled choice. */
  onChange: (value: T, preset?: string) => void
}

/** Chooses a rule set or a child, and saves, resets, imports, exports or deletes it. */
export function PresetPicker<T extends Named>({ store, value, onChange }: PresetPickerProps<T>) {
  const { noun, collection } = store
  const entries = usePresets(store)
  const [saving, setSaving] = useState(false)
  const { importFile, refusal } = usePresetImport(store, replace)
  const exact = entries.findIndex((entry) => entry.matches(value))
  const origin = entries[exact] ?? entries.find((entry) => entry.value.name === value.name)
  const options = entries.map((entry, at) => ({ value: String(at), label: entry.value.name }))
  const choose = (entry?: Entry<T>) => entry && replace(entry.value, entry.saved ? undefined : entry.id)

  function replace(next: T, preset?: string): void {
    onChange(next, preset)
    offerWayBack(store, entries, value)
  }

  function nameField(name: string) {
    const taken = entries.find((entry) => entry.value.name === name)
    const clash = taken && !taken.saved ? `A built-in ${noun} has this name` : undefined
    const hint = taken && `This replaces the saved ${noun} of that name.`
    return { label: 'Name', maxLength: 80, error: name === '' ? 'Enter a name' : clash, hint }
  }

  function remove({ id, value: { name } }: Entry<T>): void {
    editWithUndo(`Delete ${noun}`, (draft) => collection.remove(draft, id), `Deleted “${name}”`)
  }

  return (
    <Row gap={1}>
      <Select
        label={capitalise(noun)}
        hideLabel
        className={styles.grow}
        value={String(exact)}
        options={exact < 0 ? [{ value: '-1', label: labelOf(entries, value) }, ...options] : options}
        onChange={(at) => choose(entries[Number(at)])}
      />
      {exact < 0 && origin && (
        <IconButton icon={RotateCcw} label={`Reset the ${noun}`} onClick={() => choose(origin)} />
      )}
      <Menu trigger={<IconButton icon={Ellipsis} label={`Save, import or export the ${noun}`} />}>
        <MenuItem icon={Save} onSelect={() => setSaving(true)}>
          Save in the project…
        </MenuItem>
        <MenuItem icon={Download} onSelect={() => exportPreset(store, value)}>
          Export as JSON
        </MenuItem>
        <MenuItem icon={Upload} onSelect={() => void importFile()}>
          Import JSON…
        </MenuItem>
        {origin?.saved && (
          <>
            <MenuSeparator />
            <MenuItem icon={Trash2} danger onSelect={() => remove(origin)}>
              Delete from the project
            </MenuItem>
          </>
        )}
      </Menu>
      {saving && (
        <NameDialog
          title={`Save the ${noun}`}
          verb="Save"
          field={nameField}
          initial={origin && !origin.saved ? `My ${noun}` : value.name}
          onName={(name) => onChange(savePreset(store, { ...value, name }))}
          onClose={() => setSaving(false)}
        />
      )}
      {refusal}
    </Row>
  )
}
