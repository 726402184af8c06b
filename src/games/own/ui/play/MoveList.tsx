import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Dot, type LucideIcon } from 'lucide-react'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { capitalise } from '#core/text'
import { Button } from '#ui/kit/Button'
import { Panel } from '#ui/kit/Layout'
import { useShortcut } from '#ui/kit/shortcuts'
import type { Playthrough } from '../../engine/detail'
import { directionOf, DIRECTIONS } from './moves'
import styles from './play.module.css'
import type { Run } from './useRun'

const ICONS: Record<string, LucideIcon> = { ArrowUp, ArrowRight, ArrowDown, ArrowLeft }
const ARROWS = Object.values(DIRECTIONS).map(({ key }) => key)

interface MoveListProps {
  run: Run
  moves: Playthrough['moves']
  aimed: number | undefined
  onAim: (index: number | undefined) => void
}

/** The moves on offer. An arrow key makes the one move that goes its way, or goes round them if there are more. */
export function MoveList({ run, moves, aimed, onAim }: MoveListProps) {
  const list = useRef<HTMLUListElement>(null)
  const keys = moves.map(({ name }) => directionOf(name)?.key)
  const steers = keys.some(Boolean)

  function make(index: number) {
    // The button is about to stand for another move.
    if (list.current?.contains(document.activeElement)) list.current.focus({ preventScroll: true })
    run.move(index)
  }

  // Keys may come faster than the script answers. They wait their turn, and each render makes one move at most.
  const waiting = useRef<string[]>([])
  const [presses, setPresses] = useState(0)
  const takeKeys = useEffectEvent(() => {
    for (let key; (key = waiting.current.shift());) {
      const ways = keys.flatMap((each, index) => (each === key ? index : []))
      const next = ways[(ways.indexOf(aimed ?? -1) + 1) % ways.length]
      if (next === undefined) continue
      if (ways.length === 1) return make(next)
      list.current?.querySelectorAll('button')[next]?.focus()
    }
  })
  useEffect(() => {
    if (run.isCurrent && presses > 0) takeKeys()
  }, [run.isCurrent, presses])
  function press({ key, repeat }: KeyboardEvent) {
    if (!repeat || waiting.current.length === 0) waiting.current.push(key)
    setPresses((now) => now + 1)
  }
  useShortcut(ARROWS, press, { label: 'Move that way', enabled: steers })

  const hint = keys.some((key, at) => key && keys.indexOf(key) < at)
    ? 'Arrows pick a move, and Enter makes it.'
    : steers
      ? 'The arrow keys make these moves.'
      : moves.length > 0
        ? 'Tab picks a move, and Enter makes it.'
        : 'None.'
  return (
    <Panel title="Moves on offer" description={hint}>
      <ul ref={list} tabIndex={-1} className={styles.moves} aria-label="Moves" aria-busy={!run.isCurrent}>
        {moves.map(({ name }, index) => (
          <li key={index}>
            <Button
              size="sm"
              variant={index === aimed ? 'secondary' : 'ghost'}
              icon={ICONS[keys[index] ?? ''] ?? Dot}
              onClick={() => make(index)}
              onPointerMove={() => index !== aimed && onAim(index)}
              onPointerLeave={() => onAim(undefined)}
              onFocus={() => onAim(index)}
              onBlur={() => onAim(undefined)}
            >
              <span className="truncate">{capitalise(name)}</span>
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  )
}
