import clsx from 'clsx'
import {
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type RefObject,
} from 'react'
import { cellUnder, frame } from '#ui/kit/editorFrame'
import { useShortcut } from '#ui/kit/shortcuts'
import { maxZoom, Zoom } from '#ui/kit/Zoom'
import type { Legend } from '../../engine/detail'
import { CELL, ORIGIN, placeAt, plus, sameCell, type Cell } from '../../engine/drawing/cells'
import { describeLook, lookOf } from '../../engine/drawing/looks'
import { sceneOf } from '../../engine/drawing/scene'
import { Board, Patch } from '../board/Board'
import { Glyph } from '../board/Glyph'
import { DIRECTIONS } from '../play/moves'
import { painted, type Stroke } from './grid'
import styles from './paint.module.css'
import { useStroke } from './useStroke'

const HINTS = {
  pointer: 'Drag to paint. The right button erases, and Alt-click picks up a symbol.',
  keys: 'Arrows move, Space paints, Shift and arrows drag, Delete erases. Type a symbol to paint it.',
}
const RIGHT_BUTTON = 2
/** On a larger board a stroke is laid on top until it ends, as redrawing would lag behind the pointer. */
const MAX_REDRAWN_CELLS = 2500

interface CanvasProps {
  rows: string[]
  legend: Legend
  /** Those on the palette, which can be typed. */
  symbols: string[]
  brush: string
  /** What erasing paints. */
  blank: string
  well: RefObject<HTMLDivElement | null>
  onPick: (symbol: string) => void
  onStroke: (stroke: Stroke) => void
}

/** The board under a pointer or the keyboard, with a line that says how to paint and what is in the cell. */
export function Canvas({ rows, legend, symbols, brush, blank, well, onPick, onStroke }: CanvasProps) {
  const stroke = useStroke(onStroke)
  const shown = useMemo(() => (stroke.shown ? painted(rows, stroke.shown) : rows), [rows, stroke.shown])
  const isLarge = rows.join('').length > MAX_REDRAWN_CELLS
  const drawn = isLarge ? rows : shown
  const scene = useMemo(() => sceneOf(drawn, legend), [drawn, legend])
  const { width, height } = scene
  const onBoard = ({ x, y }: Cell): Cell => ({
    x: Math.max(0, Math.min(x, width - 1)),
    y: Math.max(0, Math.min(y, height - 1)),
  })
  const symbolAt = ({ x, y }: Cell) => Array.from(shown[y] ?? '')[x] ?? ' '
  const [wanted, setCursor] = useState(ORIGIN)
  const cursor = onBoard(wanted)
  const [ledBy, setLedBy] = useState<keyof typeof HINTS>()
  const [wantedZoom, setZoom] = useState(1)
  const closest = maxZoom(width, height)
  const zoom = Math.min(wantedZoom, closest)
  const hintId = useId()
  const cursorMark = useRef<SVGGElement>(null)
  useEffect(() => {
    if (ledBy === 'keys') cursorMark.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [ledBy, zoom, wanted])
  useShortcut(['Escape', 'mod+z'], stroke.cancel, { enabled: stroke.shown !== undefined })

  function press(event: PointerEvent<SVGSVGElement>) {
    const cell = cellUnder(event, CELL)
    if (!sameCell(cell, onBoard(cell)) || (event.button !== 0 && event.button !== RIGHT_BUTTON)) return
    setCursor(cell)
    if (event.altKey) return onPick(symbolAt(cell))
    event.currentTarget.setPointerCapture(event.pointerId)
    stroke.down(event.button === RIGHT_BUTTON ? blank : brush, cell)
  }

  function hover(event: PointerEvent<SVGSVGElement>) {
    const under = cellUnder(event, CELL)
    const cell = onBoard(under)
    const isHeld = event.currentTarget.hasPointerCapture(event.pointerId)
    setLedBy(isHeld || sameCell(cell, under) ? 'pointer' : undefined)
    if (!sameCell(cell, cursor)) setCursor(cell)
    if (isHeld) stroke.drag(cell)
  }

  /** The board takes these keys before any shortcut, as `+` or `p` may be a symbol of the game. */
  function type(event: KeyboardEvent) {
    const { key, shiftKey, metaKey, ctrlKey, altKey } = event
    // AltGr, which many keyboards need for `@` and `#`, arrives as Ctrl and Alt together.
    if (metaKey || (ctrlKey && !altKey)) return
    const direction = Object.values(DIRECTIONS).find((each) => each.key === key && !altKey)
    const isTyped = key !== ' ' && symbols.includes(key)
    const symbol = isTyped ? key : { ' ': brush, Enter: brush, Delete: blank, Backspace: blank }[key]
    if (!direction && symbol === undefined) return
    event.preventDefault()
    setLedBy('keys')
    if (isTyped) onPick(key)
    if (direction) {
      const next = onBoard(plus(cursor, direction))
      setCursor(next)
      if (!shiftKey) return
      stroke.down(brush, cursor)
      stroke.drag(next)
    } else if (symbol !== undefined && ledBy) onStroke({ symbol, cells: [cursor] })
  }

  return (
    <>
      <div
        ref={well}
        role="application"
        aria-label={`Board, ${width} by ${height} cells`}
        aria-describedby={hintId}
        tabIndex={0}
        className={clsx(frame.well, styles.canvas)}
        style={{ '--zoom': zoom } as CSSProperties}
        onKeyDown={type}
        onKeyUp={({ key }) => key === 'Shift' && ledBy === 'keys' && stroke.up()}
        onFocus={({ target }) => target.matches(':focus-visible') && setLedBy((now) => now ?? 'keys')}
        onBlur={() => {
          stroke.up()
          setLedBy((now) => (now === 'keys' ? undefined : now))
        }}
      >
        <Board
          whole
          preserveAspectRatio={zoom > 1 ? 'xMinYMin' : undefined}
          scene={scene}
          onPointerDown={press}
          onPointerMove={hover}
          onPointerLeave={() => setLedBy((now) => (now === 'pointer' ? undefined : now))}
          onLostPointerCapture={stroke.up}
          onContextMenu={(event) => event.preventDefault()}
        >
          <rect
            className={styles.bounds}
            x={-7}
            y={-7}
            width={width * CELL + 14}
            height={height * CELL + 14}
            rx={10}
          />
          {isLarge && stroke.shown && (
            <g className={styles.stroke}>
              <Patch look={lookOf(stroke.shown.symbol, legend)} cells={stroke.shown.cells} />
            </g>
          )}
          {ledBy && (
            <g ref={cursorMark} className={styles.cursor} style={placeAt(cursor)}>
              {!stroke.shown && symbolAt(cursor) !== brush && <Glyph look={lookOf(brush, legend)} />}
              <rect width={CELL} height={CELL} rx={5} />
              <rect width={CELL} height={CELL} rx={5} />
            </g>
          )}
        </Board>
      </div>
      <div className={frame.line}>
        <span id={hintId}>
          <strong>{describeLook(lookOf(brush, legend))}.</strong> {HINTS[ledBy ?? 'pointer']}
        </span>
        <span className={frame.place} aria-live={ledBy === 'keys' ? 'polite' : 'off'}>
          {ledBy &&
            `Row ${cursor.y + 1}, column ${cursor.x + 1}\n${describeLook(lookOf(symbolAt(cursor), legend))}`}
        </span>
        {closest > 1 && <Zoom zoom={zoom} max={closest} onZoom={setZoom} />}
      </div>
    </>
  )
}
