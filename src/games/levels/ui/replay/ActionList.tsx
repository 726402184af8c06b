import clsx from 'clsx'
import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  History,
  Hourglass,
  Orbit,
  type LucideIcon,
} from 'lucide-react'
import { capitalise } from '#core/text'
import type { Action } from '../../engine/actions'
import palette from '../board/Board.module.css'
import styles from './ActionList.module.css'

/** By an action's last word. */
export const ACTION_ICONS: Record<string, LucideIcon> = {
  north: ArrowUp,
  east: ArrowRight,
  south: ArrowDown,
  west: ArrowLeft,
  wait: Hourglass,
  rift: History,
  tunnel: Orbit,
}

interface ActionListProps {
  label: string
  actions: readonly Action[]
  /** How many of them the board shows as taken. */
  at: number
  onPick: (taken: number) => void
}

/** A run as a row of small buttons. Only the current one is a tab stop; the keys that drive the board move it. */
export function ActionList({ label, actions, at, onPick }: ActionListProps) {
  return (
    <ol className={clsx(styles.actions, palette.palette)} aria-label={label}>
      {actions.map((action, index) => {
        const [verb = '', direction] = action.split(' ')
        const Icon = ACTION_ICONS[direction ?? verb]!
        const name = `${index + 1}. ${capitalise(action)}`
        return (
          <li key={index}>
            <button
              type="button"
              className={clsx(styles[verb], index >= at && styles.ahead)}
              title={name}
              aria-label={name}
              aria-current={index + 1 === at ? 'step' : undefined}
              tabIndex={index + 1 === (at || 1) ? 0 : -1}
              onClick={() => onPick(index + 1)}
            >
              {verb !== 'move' && capitalise(verb)}
              <Icon />
            </button>
          </li>
        )
      })}
    </ol>
  )
}
