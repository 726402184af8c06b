import clsx from 'clsx'
import { Circle, Diamond, Heart, Square, Star, Triangle } from 'lucide-react'
import { useRef, useState, type CSSProperties } from 'react'
import { clamp } from '#adaptive/hundredths'
import { useShortcut } from '#ui/kit/shortcuts'
import { missingCell, paint, pickColour, type ColourBoard } from '../../engine/activities/colours'
import styles from './boards.module.css'
import { ARROWS, Piece, Pointer, shake, type SceneProps } from './parts'

/** Each colour has a shape too, for children who cannot tell the colours apart. */
const PAINTS = [
  { name: 'red', color: '#e8564b', Shape: Heart },
  { name: 'blue', color: '#3b82e6', Shape: Circle },
  { name: 'yellow', color: '#eca613', Shape: Star },
  { name: 'green', color: '#2fa36b', Shape: Triangle },
  { name: 'purple', color: '#9560dd', Shape: Diamond },
  { name: 'brown', color: '#96684a', Shape: Square },
]

function Blob({ colour }: { colour: number | undefined }) {
  const chosen = colour === undefined ? undefined : PAINTS[colour]
  return (
    chosen && (
      <span className={styles.blob} style={{ background: chosen.color }}>
        <chosen.Shape />
      </span>
    )
  )
}

export function ColourGrid({ board, hint, onStep }: SceneProps<ColourBoard>) {
  const { gridSize, pattern, painted, brush } = board
  const live = onStep !== undefined
  const canvas = useRef<HTMLDivElement>(null)
  const [focused, setFocused] = useState(0)
  const paints = PAINTS.slice(0, board.colourCount)
  const target = missingCell(board)
  const wanted = target === undefined ? undefined : pattern[target]
  const pointing = hint === 'very-specific'

  useShortcut(
    paints.map((_, at) => String(at + 1)),
    ({ key }) => onStep?.(pickColour(board, Number(key) - 1)),
    { label: 'Pick a colour', enabled: live },
  )

  useShortcut(ARROWS, steer, { label: 'Go to a cell', enabled: live })

  function steer({ key }: KeyboardEvent): void {
    const across = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft')
    const down = Number(key === 'ArrowDown') - Number(key === 'ArrowUp')
    const column = clamp((focused % gridSize) + across, 0, gridSize - 1)
    const row = clamp(Math.floor(focused / gridSize) + down, 0, gridSize - 1)
    canvas.current?.querySelectorAll('button')[row * gridSize + column]?.focus()
  }

  function describe(cell: number): string {
    const place = `Row ${Math.floor(cell / gridSize) + 1}, column ${(cell % gridSize) + 1}`
    const name = PAINTS[pattern[cell] ?? -1]?.name
    return `${place}: ${name ? `${painted.includes(cell) ? 'painted' : 'needs'} ${name}` : 'stays empty'}`
  }

  return (
    <div className={styles.colours} style={{ '--size': gridSize } as CSSProperties}>
      <div className={styles.easel}>
        <div className={clsx(styles.grid, styles.pattern)} aria-hidden>
          {pattern.map((colour, cell) => (
            <span key={cell} className={styles.cell}>
              <Blob colour={colour} />
            </span>
          ))}
        </div>
        <div className={styles.palette}>
          {paints.map(({ name }, colour) => (
            <Piece
              key={name}
              live={live}
              aria-label={`Pick ${name}`}
              aria-pressed={colour === brush}
              className={clsx(styles.pot, hint === 'specific' && colour === wanted && styles.glow)}
              onClick={() => onStep?.(pickColour(board, colour))}
            >
              <Blob colour={colour} />
              {pointing && colour === wanted && brush !== wanted && <Pointer />}
            </Piece>
          ))}
        </div>
      </div>
      <div ref={canvas} className={styles.grid}>
        {pattern.map((colour, cell) => (
          <Piece
            key={cell}
            live={live}
            autoFocus={cell === 0}
            tabIndex={cell === focused ? 0 : -1}
            aria-label={describe(cell)}
            className={clsx(styles.cell, pointing && cell === target && styles.glow)}
            onFocus={() => setFocused(cell)}
            onClick={({ currentTarget }) => {
              const step = paint(board, cell)
              if (step.mistake) shake(currentTarget)
              onStep?.(step)
            }}
          >
            {painted.includes(cell) && <Blob colour={colour} />}
            {pointing && cell === target && brush === wanted && <Pointer />}
          </Piece>
        ))}
      </div>
    </div>
  )
}
