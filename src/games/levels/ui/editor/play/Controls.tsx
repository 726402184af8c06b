import type { MouseEvent } from 'react'
import { count } from '#core/text'
import { Button } from '#ui/kit/Button'
import { Keys } from '#ui/kit/Keys'
import { Panel, Row, Spacer } from '#ui/kit/Layout'
import { useShortcut } from '#ui/kit/shortcuts'
import type { Direction } from '../../../engine/actions'
import { walk } from '../../../engine/editing/runs'
import { act } from '../../../engine/play'
import { ACTION_ICONS } from '../../replay/ActionList'
import { ARROWS, directionOf, WASD } from '../input'
import type { Run } from './useRun'

const KEYS = [...ARROWS, ...WASD]

/** A click leaves the keyboard on the board, where Space waits. */
const keepFocus = (event: MouseEvent) => event.preventDefault()

/** Every action as a button, with its keys bound. */
export function Controls({ run: { play, attempt } }: { run: Run }) {
  const { riftDelta, allowPull } = play.board
  const go = (direction: Direction) => attempt((now) => walk(now, direction))
  const pull = (direction: Direction) => attempt((now) => act(now, `pull ${direction}`))
  const take = (action: 'wait' | 'rift' | 'tunnel') => attempt((now) => act(now, action))
  useShortcut(KEYS, (event) => go(directionOf(event.key)), { label: 'Move or push' })
  useShortcut(
    KEYS.map((key) => `shift+${key}`),
    (event) => pull(directionOf(event.key)),
    { label: 'Pull' },
  )
  useShortcut(['Space', '.'], () => take('wait'), { label: 'Wait' })
  useShortcut('r', () => take('rift'), { label: 'Rift back in time' })
  useShortcut(['t', 'Enter'], () => take('tunnel'), { label: 'Take the tunnel' })

  const button = (name: string, icon: string, onClick: () => void) => (
    <Button
      key={name}
      data-repeats
      size="sm"
      icon={ACTION_ICONS[icon]}
      aria-label={name}
      onMouseDown={keepFocus}
      onClick={onClick}
    />
  )
  const pad = (verb: string, onPick: (direction: Direction) => void) =>
    (['west', 'north', 'south', 'east'] as const).map((to) => button(`${verb} ${to}`, to, () => onPick(to)))
  const rows = [
    { label: 'Move or push', buttons: pad('Move', go) },
    ...(allowPull ? [{ label: 'Pull', keys: 'Shift', buttons: pad('Pull', pull) }] : []),
    { label: 'Wait', keys: 'Space', buttons: button('Wait', 'wait', () => take('wait')) },
    {
      label: `Rift back ${count(riftDelta, 'turn')}`,
      keys: 'r',
      buttons: button('Rift', 'rift', () => take('rift')),
    },
    { label: 'Take a tunnel', keys: 't', buttons: button('Tunnel', 'tunnel', () => take('tunnel')) },
  ]
  return (
    <Panel title="Controls">
      <div>
        {rows.map(({ label, keys, buttons }) => (
          <Row key={label} gap={1} style={{ height: 30 }}>
            {label} {keys && <Keys keys={keys} />}
            <Spacer />
            {buttons}
          </Row>
        ))}
      </div>
    </Panel>
  )
}
