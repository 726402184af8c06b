import { useEffect, useRef, type PointerEvent } from 'react'
import { list } from '#core/text'
import { useShortcut } from '#ui/kit/shortcuts'
import {
  DIRECTIONS,
  HEDGE,
  openingTowards,
  routeTo,
  walk,
  wayTo,
  type Labyrinth,
} from '../../engine/activities/labyrinth'
import { BearFace } from './Bear'
import styles from './boards.module.css'
import { ARROWS, Pointer, shake, type SceneProps } from './parts'

const STAR = 'M0,-10L2.9,-3.6L9.8,-3L4.7,1.7L6.1,8.5L0,5L-6.1,8.5L-4.7,1.7L-9.8,-3L-2.9,-3.6Z'

export function LabyrinthField({ board, hint, onStep }: SceneProps<Labyrinth>) {
  const { columns, rows, pathWidth, parents, route, at } = board
  const live = onStep !== undefined
  const field = useRef<HTMLDivElement>(null)
  const pitch = pathWidth + HEDGE
  const [width, height] = [columns * pitch, rows * pitch]
  const centre = (cell: number) =>
    [((cell % columns) + 0.5) * pitch, (Math.floor(cell / columns) + 0.5) * pitch] as const
  const through = (cells: readonly number[]) => `M${cells.map((cell) => centre(cell).join()).join('L')}`
  const placed = (cell: number, scale: number) =>
    `translate(${centre(cell).join('px,')}px) scale(${(pathWidth * scale) / 20})`
  const star = route.at(-1)!
  const ahead = wayTo(board, star)

  function go(target: number | undefined): void {
    const step = walk(board, target)
    if (step.mistake && field.current) shake(field.current)
    onStep?.(step)
  }

  function follow({ currentTarget, clientX, clientY, buttons }: PointerEvent): void {
    if (buttons !== 1) return
    const box = currentTarget.getBoundingClientRect()
    const column = Math.floor(((clientX - box.left) / box.width) * columns)
    const row = Math.floor(((clientY - box.top) / box.height) * rows)
    if (column >= 0 && column < columns && row * columns + column !== at) go(row * columns + column)
  }

  useShortcut(ARROWS, ({ key }) => go(openingTowards(board, DIRECTIONS[ARROWS.indexOf(key)]!)), {
    label: 'Walk',
    enabled: live,
  })
  useEffect(() => {
    if (live) field.current?.focus()
  }, [live])

  const paths = [...parents].map((link) => through(link)).join('')
  const lawn = Array.from({ length: columns * rows }, (_, cell) => cell).filter((cell) => !parents.has(cell))
  const [next] = ahead
  return (
    <div
      ref={field}
      className={styles.labyrinth}
      style={{ aspectRatio: `${width} / ${height}`, width: `min(94cqw, ${(61 * width) / height}cqw)` }}
      {...(live && {
        tabIndex: 0,
        role: 'application',
        'aria-label': 'Labyrinth',
        onPointerDown: follow,
        onPointerMove: follow,
      })}
    >
      <svg
        viewBox={`0 0 ${width} ${height}`}
        aria-hidden
        fill="none"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <path d={paths} stroke="var(--path-edge)" strokeWidth={pathWidth + 5} />
        <path d={paths} stroke="var(--path)" strokeWidth={pathWidth} />
        {lawn.map((cell) => (
          <g key={cell} style={{ transform: placed(cell, 0.62 + (cell % 3) * 0.1) }}>
            <path d="M0,3V10" stroke="#8a6543" strokeWidth={3} />
            <circle cy={-2} r={8} fill="var(--tree)" />
          </g>
        ))}
        {board.forks.map((cell) => (
          <circle key={cell} r={3} fill="var(--path-edge)" style={{ transform: placed(cell, 1) }} />
        ))}
        <path
          d={through(routeTo(parents, at))}
          stroke="#e8564b"
          strokeWidth={pathWidth / 7}
          strokeDasharray={`0 ${pitch / 4}`}
        />
        {(hint === 'specific' || hint === 'very-specific') && (
          <path d={through([at, ...ahead.slice(0, 3)])} stroke="#ffc531" strokeWidth={pathWidth / 2.6} />
        )}
        <path
          d={STAR}
          fill="#ffc531"
          stroke="#c98800"
          strokeWidth={1.2}
          style={{ transform: placed(star, 0.92) }}
        />
        <g className={styles.walker} style={{ transform: placed(at, 1.05) }}>
          <BearFace />
        </g>
      </svg>
      {hint === 'very-specific' && next !== undefined && (
        <span
          className={styles.spot}
          style={{ left: `${(100 * centre(next)[0]) / width}%`, top: `${(100 * centre(next)[1]) / height}%` }}
        >
          <Pointer />
        </span>
      )}
      {live && (
        <span className="visually-hidden" aria-live="polite">
          {describePlace(board, hint === 'very-specific' ? next : undefined)}
        </span>
      )}
    </div>
  )
}

/** The labyrinth for someone who cannot see it. */
function describePlace(board: Labyrinth, hinted: number | undefined): string {
  const place = (cell: number) =>
    `row ${Math.floor(cell / board.columns) + 1}, column ${(cell % board.columns) + 1}`
  const open = DIRECTIONS.filter((direction) => openingTowards(board, direction) !== undefined)
  const advice = open.find((direction) => openingTowards(board, direction) === hinted)
  const where = `You are at ${place(board.at)}, and the star at ${place(board.route.at(-1)!)}.`
  return `${where} Paths lead ${list(open)}.${advice ? ` Go ${advice}.` : ''}`
}
