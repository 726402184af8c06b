import { ChevronDown } from 'lucide-react'
import { useMemo } from 'react'
import { contentsOf } from '#core/game'
import type { Item } from '#core/item'
import { Badge } from '#ui/kit/Badge'
import { Button } from '#ui/kit/Button'
import { Stack } from '#ui/kit/Layout'
import { Menu, MenuItem } from '#ui/kit/Menu'
import { TEMPLATE_NAMES } from '../../engine/model'
import { proposeTemplate, TEMPLATES } from '../../engine/templates/templates'
import { game } from '../../game'
import styles from './Rules.module.css'
import { starterFor } from './starter'
import type { RulesDraft } from './useRulesDraft'

interface StartProps {
  draft: RulesDraft
  items: readonly Item[]
}

const STARTS = [
  { name: undefined, label: 'Starter', description: 'A short script with notes, made for your own symbols.' },
  ...TEMPLATE_NAMES.map((name) => ({ name, ...TEMPLATES[name] })),
]

function start({ name, label }: (typeof STARTS)[number], { draft, items }: StartProps): void {
  const source = name ? TEMPLATES[name].source : starterFor(contentsOf(game, items), draft.model.symbolNames)
  draft.replace(source, `Replaced the script with “${label}”`, { isOwnWork: true })
}

export function StartMenu(props: StartProps) {
  const trigger = (
    <Button>
      Start from <ChevronDown />
    </Button>
  )
  return (
    <Menu trigger={trigger}>
      {STARTS.map((point) => (
        <MenuItem key={point.label} onSelect={() => start(point, props)}>
          {point.label}
        </MenuItem>
      ))}
    </Menu>
  )
}

/** Lies over the empty editor. */
export function StartCards({ onStarted, ...props }: StartProps & { onStarted: () => void }) {
  const fitting = useMemo(() => proposeTemplate(contentsOf(game, props.items)), [props.items])
  return (
    <Stack gap={2} className={styles.starts}>
      <h2>Type your rules above, or start from one of these</h2>
      {STARTS.map((point) => (
        <button
          key={point.label}
          type="button"
          onClick={() => {
            start(point, props)
            onStarted()
          }}
        >
          <strong>{point.label}</strong>{' '}
          {fitting && point.name === fitting && <Badge tone="success">Fits your levels</Badge>}
          <span className="muted">{point.description}</span>
        </button>
      ))}
    </Stack>
  )
}
