import clsx from 'clsx'
import { useMemo } from 'react'
import type { Legend, Playthrough } from '../../engine/detail'
import { cellKey, outlineOf, placeAt, plus, sameCell } from '../../engine/drawing/cells'
import { sceneOf } from '../../engine/drawing/scene'
import { Board } from '../board/Board'
import { Glyph } from '../board/Glyph'
import { MoveArrow } from './MoveArrow'
import { changesOf, distinctMarks } from './moves'
import styles from './play.module.css'
import { useWalk } from './useWalk'

interface PlayBoardProps {
  play: Playthrough
  legend: Legend
  /** The move to preview, by its position among those on offer. */
  aimed: number | undefined
  onAim: (index: number | undefined) => void
  onMove: (index: number) => void
}

/** The board at the end of a run, with a mark to click for each move that has a place of its own. */
export function PlayBoard({ play, legend, aimed, onAim, onMove }: PlayBoardProps) {
  const { steps, moves, won } = play
  const step = steps.at(-1)!
  const { rows, slideMs, hasArrived } = useWalk(step, steps.length - 1)
  const scene = useMemo(() => sceneOf(rows, legend), [rows, legend])
  const marks = useMemo(() => distinctMarks(step.rows, won ? [] : moves, legend), [step, won, moves, legend])
  const previewed = moves[aimed ?? -1]
  return (
    <Board scene={scene} slideMs={slideMs}>
      {hasArrived && (
        <g key={steps.length} className={styles.way}>
          {previewed && <Preview before={step.rows} after={previewed.rows} legend={legend} />}
          {marks.map(
            (mark, index) =>
              mark && (
                <MoveArrow
                  key={index}
                  mark={mark}
                  fillsCell={marks.every((other) => !other || other === mark || !sameCell(other, mark))}
                  className={clsx(styles.target, index === aimed && styles.aimed)}
                  // The second click of a double click would land on a mark of the next position.
                  onClick={({ detail }) => detail < 2 && onMove(index)}
                  onPointerMove={() => index !== aimed && onAim(index)}
                  onPointerLeave={() => onAim(undefined)}
                />
              ),
          )}
        </g>
      )}
    </Board>
  )
}

/** Fades the cells that a move changes, and shows what would stand in them. */
function Preview({ before, after, legend }: { before: string[]; after: string[]; legend: Legend }) {
  const changes = changesOf(before, after)
  const changed = new Set(changes.map(cellKey))
  const arrivals = sceneOf(after, legend).pieces.filter((piece) =>
    piece.cells.some((cell) => changed.has(cellKey(plus(piece, cell)))),
  )
  const covered = arrivals.flatMap((piece) => piece.cells.map((cell) => plus(piece, cell)))
  return (
    <g className={styles.preview}>
      <path d={outlineOf([...changes, ...covered], 1, 7)} />
      {arrivals.map((piece, at) => (
        <g key={at} style={placeAt(piece)}>
          <Glyph look={piece.look} cells={piece.cells} />
        </g>
      ))}
    </g>
  )
}
