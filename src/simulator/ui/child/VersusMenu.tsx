import { Check, Columns2, X } from 'lucide-react'
import { sameJson } from '#core/json'
import { Button } from '#ui/kit/Button'
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '#ui/kit/Menu'
import { contenderName, type Contender } from '../../engine/controllers'
import { describeContender } from '../../engine/glossary'
import type { Setup } from '../../engine/setup'
import { YARDSTICKS } from '../../engine/versus'
import { labelOf, RULE_SETS, usePresets } from '../controls/presets'
import styles from './OneChild.module.css'

interface VersusMenuProps {
  setup: Setup
  rival: Contender | undefined
  onChange: (rival?: Contender) => void
}

/** Chooses what runs beside the rules. Unsaved rules are listed too, to keep a copy while they are edited further. */
export function VersusMenu({ setup: { rules }, rival, onChange }: VersusMenuProps) {
  const entries = usePresets(RULE_SETS)
  const ruleSets = [...entries.map(({ value }) => value), rules, ...(rival ? [rival.rules] : [])].filter(
    (ruleSet, at, all) => all.findIndex((other) => sameJson(other, ruleSet)) === at,
  )
  const contenders: Contender[] = [
    ...ruleSets.map((ruleSet) => ({ method: 'rules' as const, rules: ruleSet })),
    ...YARDSTICKS.map((method) => ({ method, rules })),
  ]
  return (
    <Menu
      trigger={
        <Button variant={rival ? 'secondary' : 'ghost'} icon={Columns2}>
          Compare
        </Button>
      }
    >
      {rival && (
        <>
          <MenuItem icon={X} onSelect={() => onChange()}>
            Stop comparing
          </MenuItem>
          <MenuSeparator />
        </>
      )}
      <MenuLabel>Run side by side, on the same child</MenuLabel>
      {contenders.map((contender, at) => (
        <MenuItem key={at} onSelect={() => onChange(contender)}>
          <span className={styles.choice}>
            <b>
              {contender.method === 'rules' ? labelOf(entries, contender.rules) : contenderName(contender)}
            </b>
            {sameJson(contender, rival) && <Check role="img" aria-label="Chosen" />}{' '}
            <small className="muted">{describeContender(contender)}</small>
          </span>
        </MenuItem>
      ))}
    </Menu>
  )
}
