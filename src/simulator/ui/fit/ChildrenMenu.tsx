import { ChevronDown, Download, Save, Sigma, Trash2, Upload, Users } from 'lucide-react'
import { useState } from 'react'
import { sameJson } from '#core/json'
import { Button } from '#ui/kit/Button'
import { Menu, MenuItem, MenuLabel, MenuRadios, MenuSeparator } from '#ui/kit/Menu'
import { editWithUndo } from '#ui/store/undoable'
import { savedPopulations } from '../../project/collections'
import { exportPreset, usePresets } from '../controls/presets'
import { usePresetImport } from '../controls/usePresetImport'
import { useShowView, type Simulator } from '../useSetup'
import styles from './fit.module.css'
import { POPULATIONS, useChoosePopulation } from './populations'
import { SavePopulation } from './SavePopulation'

const ASSUMED = 'Assumed children'

/** Names the children that Population and Tune run on, and chooses, saves, imports or exports them. */
export function ChildrenMenu({ setup, change }: Simulator) {
  const { population } = setup
  const choose = useChoosePopulation({ setup, change })
  const entries = usePresets(POPULATIONS)
  const showView = useShowView()
  const [saving, setSaving] = useState(false)
  const { importFile, refusal } = usePresetImport(POPULATIONS, choose)
  const saved = entries.find(({ value }) => sameJson(value, population))
  const unsaved = saved ? undefined : population
  const choices = [undefined, ...(unsaved ? [unsaved] : []), ...entries.map(({ value }) => value)]

  const trigger = (
    <Button icon={Users} className={styles.children} data-children={population ? 'fitted' : 'assumed'}>
      <span className="truncate">{population?.name ?? ASSUMED}</span>
      <ChevronDown />
    </Button>
  )
  return (
    <>
      <Menu trigger={trigger}>
        <MenuLabel>Population and Tune run on</MenuLabel>
        <MenuRadios
          labels={choices.map((choice) =>
            choice ? `${choice.name}${choice === unsaved ? ' (not saved)' : ''}` : ASSUMED,
          )}
          chosen={choices.indexOf(saved?.value ?? unsaved)}
          onChoose={(at) => choose(choices[at])}
        />
        <MenuSeparator />
        <MenuItem icon={Sigma} onSelect={() => showView('fit')}>
          Fit children to a log
        </MenuItem>
        <MenuItem icon={Upload} onSelect={() => void importFile()}>
          Import JSON…
        </MenuItem>
        {population && (
          <MenuItem icon={Download} onSelect={() => exportPreset(POPULATIONS, population)}>
            Export as JSON
          </MenuItem>
        )}
        {unsaved && (
          <MenuItem icon={Save} onSelect={() => setSaving(true)}>
            Save in the project…
          </MenuItem>
        )}
        {saved && (
          <MenuItem
            icon={Trash2}
            danger
            onSelect={() =>
              editWithUndo(
                'Delete population',
                (draft) => savedPopulations.remove(draft, saved.id),
                `Deleted “${saved.value.name}”`,
              )
            }
          >
            Delete from the project
          </MenuItem>
        )}
      </Menu>
      {saving && population && (
        <SavePopulation
          population={population}
          onSave={(named) => change({ population: named })}
          onClose={() => setSaving(false)}
        />
      )}
      {refusal}
    </>
  )
}
