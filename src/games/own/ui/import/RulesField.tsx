import { useId } from 'react'
import { Badge } from '#ui/kit/Badge'
import { Fieldset } from '#ui/kit/Fieldset'
import { TEMPLATE_NAMES, type TemplateName } from '../../engine/model'
import type { LevelPreview } from '../../engine/sources/preview'
import { TEMPLATES } from '../../engine/templates/templates'
import styles from './Import.module.css'

export type RulesChoice = TemplateName | 'script' | 'none'

const CHOICES: Record<RulesChoice, { label: string; description: string }> = {
  ...TEMPLATES,
  script: {
    label: 'Write my own',
    description: 'The rules editor opens next, with a short script to start from.',
  },
  none: {
    label: 'No rules',
    description: 'Levels are scored by what was counted in them. You can add rules later.',
  },
}

interface RulesFieldProps {
  value: RulesChoice
  preview: LevelPreview
  onChange: (choice: RulesChoice) => void
}

export function RulesField({ value, preview: { set, template }, onChange }: RulesFieldProps) {
  const group = useId()
  const hasGrids = set.levels.some(({ content }) => !content.map && content.rows.length > 0)
  const choices: RulesChoice[] = [...(hasGrids ? TEMPLATE_NAMES : []), 'script', 'none']
  return (
    <Fieldset label="Rules to solve them by" className={styles.rules}>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
          {CHOICES[choice].label}
          {choice === template && <Badge tone="success">The symbols fit</Badge>}
        </label>
      ))}
      <p className="muted small">{CHOICES[value].description}</p>
    </Fieldset>
  )
}
