import clsx from 'clsx'
import { useRef, type CSSProperties } from 'react'
import { useShortcut } from '#ui/kit/shortcuts'
import { answer, frameOf, rightAnswer, type NumberBoard } from '../../engine/activities/numbers'
import styles from './boards.module.css'
import { Piece, Pointer, shake, type SceneProps } from './parts'

export function NumberCards({ board, hint, onStep }: SceneProps<NumberBoard>) {
  const live = onStep !== undefined
  const cards = useRef<HTMLDivElement>(null)
  const frame = frameOf(board)
  const numbers = Array.from({ length: board.range }, (_, at) => at + 1)
  const counted = hint === 'specific' || hint === 'very-specific'

  function choose(number: number): void {
    const step = answer(board, number)
    const card = cards.current?.children[number - 1]
    if (step.mistake && card) shake(card)
    onStep?.(step)
  }

  useShortcut(
    numbers.slice(0, 10).map((number) => String(number % 10)),
    ({ key }) => choose(Number(key) || 10),
    { label: 'Pick a number (0 is ten)', enabled: live },
  )

  const layout = { '--columns': frame.length / 2, '--cards': Math.min(10, board.range) } as CSSProperties
  return (
    <div className={styles.numbers} style={layout}>
      <div className={styles.rounds} aria-hidden>
        {board.rounds.map((_, round) => (
          <span key={round} className={clsx(round < board.round && styles.done)} />
        ))}
      </div>
      <div
        className={styles.frame}
        role="img"
        aria-label={`Dots: ${frame.map((dot) => (dot ? 'dot' : 'gap')).join(', ')}`}
      >
        {frame.map((dot, place) => (
          <span key={`${board.round} ${place}`} className={clsx(dot && styles.dot)}>
            {dot && counted && frame.slice(0, place + 1).filter(Boolean).length}
          </span>
        ))}
      </div>
      <div ref={cards} className={styles.cards}>
        {numbers.map((number) => {
          const pointed = hint === 'very-specific' && number === rightAnswer(board)
          return (
            <Piece
              key={number}
              live={live}
              autoFocus={number === 1}
              className={clsx(styles.card, pointed && styles.glow)}
              onClick={() => choose(number)}
            >
              {number}
              {pointed && <Pointer />}
            </Piece>
          )
        })}
      </div>
    </div>
  )
}
