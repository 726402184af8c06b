import clsx from 'clsx'
import {
  useEffect,
  useId,
  useRef,
  useState,
  type CSSProperties,
  type PointerEvent,
  type RefObject,
} from 'react'
import { list } from '#core/text'
import { cellUnder, frame } from '#ui/kit/editorFrame'
import { useShortcut } from '#ui/kit/shortcuts'
import { maxZoom, Zoom } from '#ui/kit/Zoom'
import { piecesIn, type Marks, type Position } from '../../../engine/drawing/picture'
import { isOnBoard, sameCell } from '../../../engine/editing/cells'
import { findObject, removeObjects } from '../../../engine/editing/objects'
import { neighbour } from '../../../engine/editing/runs'
import { awaitsTarget } from '../../../engine/editing/strokes'
import type { Cell } from '../../../engine/pack'
import { Board } from '../../board/Board'
import { CELL, placeAt } from '../../board/geometry'
import { ARROWS, directionOf } from '../input'
import type { EditorSettings } from '../useEditorSettings'
import type { OpenLevel } from '../useOpenLevel'
import styles from './draw.module.css'
import { toolFor } from './tools'
import { useStroke } from './useStroke'

const KEY_HINT = 'Arrows move, Space uses the tool, Shift and arrows drag it, Delete erases.'
const DOUBLE_CLICK_MS = 500
const RIGHT_BUTTON = 2
const OUTLINE = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, rx: 5 }

interface CanvasProps {
  level: OpenLevel
  settings: EditorSettings
  position: Position
  marks: Marks
  well: RefObject<HTMLDivElement | null>
}

/** The board under a pointer or the keyboard, with a line that says what the tool does and what is in the cell. */
export function Canvas({ level, settings, position, marks, well }: CanvasProps) {
  const { pack } = level.scene
  const { tool, selected } = settings
  const stroke = useStroke(level, settings, position)
  const hintId = useId()
  const [wanted, setWanted] = useState<Cell>(pack.level.map.start)
  const [ledBy, setLedBy] = useState<'pointer' | 'keys'>()
  const [dragging, setDragging] = useState(false)
  const nearest = ({ x, y }: Cell): Cell => ({
    x: Math.max(0, Math.min(x, position.width - 1)),
    y: Math.max(0, Math.min(y, position.height - 1)),
  })
  const cursor = nearest(wanted)
  const here = piecesIn(position, cursor)
  // Delete erases what the line under the board names: the objects under the cursor, or else the selected one.
  const pointedAt = ledBy ? here : []
  const outlined = position.pieces.find(({ id }) => id === selected?.id)
  const [wantedZoom, setZoom] = useState(1)
  const closest = maxZoom(position.width, position.height)
  const zoom = Math.min(wantedZoom, closest)
  const cursorMark = useRef<SVGGElement>(null)
  useEffect(() => {
    if (zoom > 1 && ledBy === 'keys')
      cursorMark.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [zoom, ledBy, cursor.x, cursor.y])

  const lastAim = useRef<{ cell: Cell; at: number }>(undefined)

  function moveCursor(cell: Cell) {
    setWanted((now) => (sameCell(now, cell) ? now : cell))
  }

  function pickToolFrom(cell: Cell) {
    const instance = findObject(pack, piecesIn(position, cell)[0]?.id)
    settings.setTool((instance && toolFor(pack, instance)) ?? tool)
  }

  function press(event: PointerEvent<SVGSVGElement>) {
    const cell = cellUnder(event, CELL)
    if (!isOnBoard(pack, cell)) return settings.select(undefined)
    if (event.button !== 0 && event.button !== RIGHT_BUTTON) return
    moveCursor(cell)
    if (event.altKey) return pickToolFrom(cell)
    // The second click on a rift's target would place a new rift there.
    const aimed = lastAim.current
    if (aimed && sameCell(aimed.cell, cell) && event.timeStamp - aimed.at < DOUBLE_CLICK_MS) return
    lastAim.current = aiming ? { cell, at: event.timeStamp } : undefined
    event.currentTarget.setPointerCapture(event.pointerId)
    setDragging(true)
    stroke.down(cell, event.button === RIGHT_BUTTON ? { kind: 'erase' } : tool.tool, event.shiftKey)
  }

  function hover(event: PointerEvent<SVGSVGElement>) {
    const cell = cellUnder(event, CELL)
    const held = event.currentTarget.hasPointerCapture(event.pointerId)
    const over = held || isOnBoard(pack, cell)
    setLedBy(over ? 'pointer' : undefined)
    if (over) moveCursor(nearest(cell))
    if (held) stroke.drag(nearest(cell))
    else if (!sameCell(cell, cursor)) stroke.clearRefusal()
  }

  function release() {
    stroke.up()
    setDragging(false)
  }

  function takeKeyboard() {
    well.current?.focus()
    setLedBy('keys')
  }

  function step({ key, shiftKey }: KeyboardEvent) {
    const next = nearest(neighbour(cursor, directionOf(key)))
    takeKeyboard()
    moveCursor(next)
    if (!shiftKey) {
      stroke.up()
      return stroke.clearRefusal()
    }
    if (!stroke.isDown()) stroke.down(cursor, tool.tool)
    stroke.drag(next)
  }

  /** A key meant for something else, or pressed while the cursor is hidden, must not draw. */
  function tap({ target }: KeyboardEvent) {
    if (target !== well.current) return
    setLedBy('keys')
    if (!ledBy) return
    stroke.down(cursor, tool.tool)
    stroke.up()
  }

  function erase() {
    level.change('Erase', (now) =>
      removeObjects(now, pointedAt.length > 0 ? pointedAt : outlined ? [outlined] : []),
    )
  }

  useShortcut(ARROWS, step, { label: 'Move the cursor' })
  useShortcut(
    ARROWS.map((arrow) => `shift+${arrow}`),
    step,
    { label: 'Drag the tool' },
  )
  useShortcut(['Space', 'Enter'], tap, { label: 'Use the tool' })
  useShortcut(['Delete', 'Backspace'], erase, { label: 'Erase the object' })
  useShortcut('i', () => pickToolFrom(cursor), { label: 'Pick the tool for this object' })
  useShortcut('Escape', () => settings.select(undefined), {
    label: 'Select nothing',
    enabled: selected !== undefined,
  })

  const aiming = tool.id === 'rift' && awaitsTarget(pack, selected)
  const hint = aiming ? 'Now pick the cell that this rift leads to.' : ledBy === 'keys' ? KEY_HINT : tool.hint
  const contents = [
    ...here.map(({ name }) => name),
    ...(sameCell(cursor, pack.level.map.start) ? ['the start'] : []),
    ...(marks.watched?.some((cell) => sameCell(cell, cursor)) ? ['watched'] : []),
  ]
  const named = [
    ledBy && `(${cursor.x}, ${cursor.y}) ${list(contents) || 'Floor'}`,
    outlined && pointedAt.length === 0 && `Delete erases ${outlined.name}`,
  ]

  return (
    <>
      <div
        ref={well}
        role="application"
        aria-label={`Board, ${position.width} by ${position.height} cells`}
        aria-describedby={hintId}
        tabIndex={0}
        style={{ '--zoom': zoom } as CSSProperties}
        className={clsx(
          frame.well,
          tool.id === 'select' ? here.length > 0 && styles.grabbing : styles.painting,
        )}
        onFocus={({ target }) => target.matches(':focus-visible') && setLedBy((now) => now ?? 'keys')}
        onBlur={() => {
          stroke.up()
          setLedBy((now) => (now === 'keys' ? undefined : now))
        }}
        onKeyUp={({ key }) => key === 'Shift' && !dragging && stroke.up()}
      >
        <Board
          rulers={zoom === 1}
          preserveAspectRatio={zoom > 1 ? 'xMinYMin' : undefined}
          still={dragging}
          position={position}
          marks={marks}
          onPointerDown={press}
          onPointerMove={hover}
          onPointerLeave={() => setLedBy((now) => (now === 'pointer' ? undefined : now))}
          onLostPointerCapture={release}
          onContextMenu={(event) => event.preventDefault()}
        >
          {outlined && <rect className={styles.selection} style={placeAt(outlined)} {...OUTLINE} />}
          {ledBy && (
            <g ref={cursorMark} className={styles.cursor} style={placeAt(cursor)}>
              {here.length === 0 && !aiming && !dragging && <g className={styles.preview}>{tool.glyph}</g>}
              <rect {...OUTLINE} />
              <rect {...OUTLINE} />
            </g>
          )}
        </Board>
      </div>
      <div className={frame.line}>
        <span id={hintId} aria-live="polite" className={clsx(stroke.refusal && frame.refusal)}>
          {stroke.refusal ?? (
            <>
              <strong>{tool.label}.</strong> {hint}
            </>
          )}
        </span>
        <span className={frame.place} aria-live={ledBy === 'keys' ? 'polite' : 'off'}>
          {named.filter(Boolean).join('\n')}
        </span>
        {closest > 1 && <Zoom zoom={zoom} max={closest} onZoom={setZoom} />}
      </div>
    </>
  )
}
