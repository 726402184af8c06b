import { Eraser } from 'lucide-react'
import { Button } from '#ui/kit/Button'
import { DIGITS } from '../../engine/grid'
import styles from './Board.module.css'

interface KeypadProps {
  /** With a grid, each key shows how many of its digit are still to place. */
  digits?: string
  onDigit: (digit: number) => void
  onErase: () => void
}

export function Keypad({ digits, onDigit, onErase }: KeypadProps) {
  return (
    // A click leaves the focus on the board, so that typing can go on.
    <div
      role="group"
      aria-label="Keypad"
      className={styles.keypad}
      onMouseDown={(event) => event.preventDefault()}
    >
      {DIGITS.map((digit) => (
        <Button key={digit} onClick={() => onDigit(digit)}>
          {digit}
          {digits && <small aria-hidden>{Math.max(0, 10 - digits.split(String(digit)).length) || '✓'}</small>}
        </Button>
      ))}
      <Button icon={Eraser} aria-label="Erase" onClick={onErase} />
    </div>
  )
}
