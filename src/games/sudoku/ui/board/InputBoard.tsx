import { useEffect, useRef, type KeyboardEvent } from 'react'
import { membersOf } from '#core/bits'
import { cellName, CELLS_OF, columnOf, rowOf, type Cell } from '../../engine/grid'
import { Board, type BoardProps } from './Board'
import styles from './Board.module.css'
import { EDGE, GUTTER, SIDE } from './geometry'

interface InputBoardProps extends BoardProps {
  focus: Cell
  /** What the small digits are, for those who cannot see them. */
  marksName?: string
  onFocus: (cell: Cell) => void
  /** 0 stands for the keys that mean an empty cell. `shifted` asks for a pencil mark. */
  onDigit: (digit: number, shifted: boolean) => void
  onErase: (key: 'Backspace' | 'Delete') => void
}

const share = (length: number) => `${(100 * length) / (SIDE + GUTTER + EDGE)}%`
const OVER_THE_CELLS = { inset: `${share(GUTTER)} ${share(EDGE)} ${share(EDGE)} ${share(GUTTER)}` }

function cellAfter(key: string, cell: Cell): Cell | undefined {
  const [row, column] = [rowOf(cell), columnOf(cell)]
  const at = (toRow: number, toColumn: number) => ((toRow + 9) % 9) * 9 + ((toColumn + 9) % 9)
  return new Map([
    ['ArrowUp', at(row - 1, column)],
    ['ArrowDown', at(row + 1, column)],
    ['ArrowLeft', at(row, column - 1)],
    ['ArrowRight', at(row, column + 1)],
    ['Home', at(row, 0)],
    ['End', at(row, 8)],
  ]).get(key)
}

/** With Shift held most layouts type a sign, so the digit comes from where the key lies. */
function digitOfKey({ key, code, shiftKey }: KeyboardEvent): { digit: number; shifted: boolean } | undefined {
  if (/^\d$/.test(key)) return { digit: Number(key), shifted: false }
  const digit = shiftKey && /^Digit([1-9])$/.exec(code)?.[1]
  if (digit) return { digit: Number(digit), shifted: true }
  return key === '.' || key === ' ' ? { digit: 0, shifted: false } : undefined
}

/** A board with a grid of focusable cells laid over it. It takes the focus when it appears. */
export function InputBoard({
  onFocus,
  onDigit,
  onErase,
  marksName = 'pencil marks',
  ...board
}: InputBoardProps) {
  const { label, givens, digits = givens, marks, struck, diagram, focus } = board
  const inHand = useRef<HTMLDivElement>(null)
  useEffect(() => inHand.current?.focus({ preventScroll: true }), [focus])

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const next = cellAfter(event.key, focus)
    const typed = digitOfKey(event)
    if (next !== undefined) onFocus(next)
    else if (typed) onDigit(typed.digit, typed.shifted)
    else if (event.key === 'Backspace' || event.key === 'Delete') onErase(event.key)
    else return
    event.preventDefault()
  }

  function describe(cell: Cell): string {
    const named = (name: string, mask: number) =>
      mask ? [[name, ...membersOf(mask).map((bit) => bit + 1)].join(' ')] : []
    const gone = struck?.[cell] ?? 0
    const empty =
      [...named(marksName, (marks?.[cell] ?? 0) & ~gone), ...named('struck', gone)].join(', ') || 'empty'
    const content = digits[cell] === '0' ? empty : `${givens[cell] === '0' ? '' : 'given '}${digits[cell]}`
    return `${cellName(cell)}, ${content}${diagram?.faults?.includes(cell) ? ', at fault' : ''}`
  }

  return (
    <div className={styles.input}>
      <div aria-hidden>
        <Board {...board} />
      </div>
      <div
        role="grid"
        aria-label={label}
        className={styles.cells}
        style={OVER_THE_CELLS}
        onKeyDown={onKeyDown}
      >
        {CELLS_OF.slice(0, 9).map((cells, row) => (
          <div key={row} role="row">
            {cells.map((cell) => (
              <div
                key={cell}
                ref={cell === focus ? inHand : undefined}
                role="gridcell"
                aria-label={describe(cell)}
                aria-selected={cell === focus}
                tabIndex={cell === focus ? 0 : -1}
                onFocus={() => onFocus(cell)}
              />
            ))}
          </div>
        ))}
      </div>
    </div>
  )
}
