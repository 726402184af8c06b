import clsx from 'clsx'
import type { ComponentProps } from 'react'
import { liesFlat, type Marks, type Piece, type Position } from '../../engine/drawing/picture'
import styles from './Board.module.css'
import { CELL, centre, placeAt, polyline, squares } from './geometry'
import { PlayerGlyph, StartGlyph } from './Glyph'
import {
  Echoes,
  Faults,
  Floor,
  Links,
  Path,
  Pieces,
  Reachable,
  Routes,
  Rulers,
  rulerSize,
  Selves,
  Walls,
  Watched,
} from './layers'

interface BoardProps extends Omit<ComponentProps<'svg'>, 'className'> {
  position: Position
  marks?: Marks
  /** What the picture shows, for those who cannot see it. Without it the board is decoration. */
  label?: string
  /** Numbers the columns and rows. */
  rulers?: boolean
  /** Pieces jump to their cells and do not glide. */
  still?: boolean
}

const isMasonry = ({ look, moment }: Piece) => look.shape === 'wall' && !look.watches && moment === undefined

/** Draws what it is given, and knows no rules. Children are drawn on top, in the board's own units. */
export function Board({ position, marks = {}, label, rulers, still, children, ...svg }: BoardProps) {
  const { width, height, pieces, player } = position
  const margin = rulers ? 8 + 1.3 * rulerSize(width, height) : 2
  const loose = pieces.filter((piece) => !isMasonry(piece))
  return (
    <svg
      className={clsx(styles.board, still && styles.still)}
      viewBox={`${-margin} ${-margin} ${width * CELL + 2 * margin} ${height * CELL + margin + 3}`}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
      {...svg}
    >
      <Floor width={width} height={height} />
      {rulers && <Rulers width={width} height={height} />}
      {marks.reachable && <Reachable cells={marks.reachable} />}
      {marks.watched && <Watched cells={marks.watched} />}
      <Walls cells={pieces.filter(isMasonry)} />
      {marks.routes && <Routes routes={marks.routes} />}
      {marks.path && <Path path={marks.path} walked={marks.walked ?? marks.path.length} />}
      <Pieces pieces={loose.filter(liesFlat)} />
      {marks.shifted && <Pieces pieces={marks.shifted} />}
      {marks.start && (
        <g style={placeAt(marks.start)} data-piece="start">
          <title>Start</title>
          <StartGlyph />
        </g>
      )}
      {marks.sighting && (
        <path
          className={styles.sighting}
          d={polyline([marks.sighting.from, marks.sighting.to].map(centre))}
        />
      )}
      <Pieces pieces={loose.filter((piece) => !liesFlat(piece))} />
      {marks.links && <Links links={marks.links} />}
      {marks.echoes && <Echoes cells={marks.echoes} />}
      {marks.selves && <Selves selves={marks.selves} />}
      {player && (
        <g className={styles.glides} style={placeAt(player)} data-piece="player">
          <PlayerGlyph />
        </g>
      )}
      {marks.highlighted && <path className={styles.highlighted} d={squares(marks.highlighted, 1)} />}
      {marks.faults && <Faults cells={marks.faults} />}
      {children}
    </svg>
  )
}
