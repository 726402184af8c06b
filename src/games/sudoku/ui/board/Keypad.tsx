import { Eraser } from 'lucide-react'
import { Button } from '#ui/kit/Button'
import { digitBit, DIGITS } from '../../engine/grid'
import styles from './Board.module.css'

interface KeypadProps {
  /** With a grid, each key shows how many of its digit are still to place. */
  digits?: string
  /** A mask of the candidates that can be struck. With it, the keys strike instead of writing. */
  strikable?: number
  onDigit: (digit: number) => void
  onErase: () => void
}

export function Keypad({ digits, strikable, onDigit, onErase }: KeypadProps) {
  return (
    // A click leaves the focus on the board, so that typing can go on.
    <div
      role="group"
      aria-label="Keypad"
      className={styles.keypad}
      onMouseDown={(event) => event.preventDefault()}
    >
      {DIGITS.map((digit) =>
        strikable !== undefined ? (
          <Button
            key={digit}
            className={styles.strikeKey}
            aria-label={`Strike ${digit}`}
            disabled={!(strikable & digitBit(digit))}
            onClick={() => onDigit(digit)}
          >
            {digit}
          </Button>
        ) : (
          <Button key={digit} onClick={() => onDigit(digit)}>
            {digit}
            {digits && (
              <small aria-hidden>{Math.max(0, 10 - digits.split(String(digit)).length) || '✓'}</small>
            )}
          </Button>
        ),
      )}
      <Button icon={Eraser} aria-label="Erase" onClick={onErase} />
    </div>
  )
}
