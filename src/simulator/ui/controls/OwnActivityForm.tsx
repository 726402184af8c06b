import { Plus, Trash2, X } from 'lucide-react'
import { MAX_NAME_LENGTH } from '#adaptive/rule-shapes'
import type { OwnActivity } from '#adaptive/rules'
import type { Problem } from '#core/result'
import { Button, IconButton } from '#ui/kit/Button'
import { TextField } from '#ui/kit/Field'
import { Row, Spacer, Stack } from '#ui/kit/Layout'
import {
  addParameter,
  parameterNames,
  removeParameter,
  renameParameter,
  setParameter,
  type Bands,
} from '../../engine/activity-tables'
import { MAX_PARAMETERS, MAX_VALUE_LENGTH } from '../../engine/contradictions'
import { BandTable } from './BandTable'
import styles from './controls.module.css'

const TYPES: Record<string, string> = { number: 'Numbers', boolean: 'True or false', string: 'Text' }

interface OwnActivityFormProps {
  activity: OwnActivity
  onChange: (activity: OwnActivity) => void
  onRefuse: (problems: Problem[]) => void
  onDelete: () => void
}

export function OwnActivityForm({ activity, onChange, onRefuse, onDelete }: OwnActivityFormProps) {
  const { name, bands } = activity
  const names = parameterNames(bands)
  const setBands = (next: Bands) => onChange({ ...activity, bands: next })

  function rename(parameter: string, text: string): void {
    const renamed = renameParameter(bands, parameter, text.trim())
    if (renamed.ok) setBands(renamed.value)
    else onRefuse(renamed.problems)
  }

  const columns = names.map((parameter, column) => ({
    key: String(column),
    header: (
      <Stack gap={0} className={styles.parameter}>
        <Row gap={0}>
          <TextField
            label={`Name of parameter ${column + 1}`}
            hideLabel
            maxLength={MAX_NAME_LENGTH}
            value={parameter}
            onCommit={(text) => rename(parameter, text)}
          />
          <IconButton
            icon={X}
            size="sm"
            label={`Remove ${parameter}`}
            onClick={() => setBands(removeParameter(bands, parameter))}
          />
        </Row>
        <small>{TYPES[typeof bands[0]![parameter]]}</small>
      </Stack>
    ),
    cell: (band: Bands[number], at: number) => (
      <TextField
        label={`${parameter}, band ${at + 1}`}
        hideLabel
        maxLength={MAX_VALUE_LENGTH}
        value={String(band[parameter])}
        onCommit={(text) => setBands(setParameter(bands, at, parameter, text))}
      />
    ),
  }))

  return (
    <Stack>
      <Row wrap align="flex-end">
        <TextField
          label="Activity name"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onCommit={(text) =>
            text.trim()
              ? onChange({ ...activity, name: text.trim() })
              : onRefuse([{ cause: 'An activity needs a name' }])
          }
        />
        <Spacer />
        <Button
          icon={Plus}
          disabled={names.length >= MAX_PARAMETERS}
          onClick={() => setBands(addParameter(bands))}
        >
          Add a parameter
        </Button>
        <IconButton icon={Trash2} label="Delete the activity" onClick={onDelete} />
      </Row>
      <BandTable {...{ bands, columns }} onChange={setBands} />
      <p className="muted small">
        Your app asks for the present band with <code>controller.parameters({JSON.stringify(name)})</code>.
      </p>
    </Stack>
  )
}
