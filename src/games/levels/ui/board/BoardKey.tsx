import type { ReactNode } from 'react'
import { describeLook, type Piece } from '../../engine/drawing/picture'
import styles from './Board.module.css'
import { CELL } from './geometry'
import { Glyph, GlyphIcon, PlayerGlyph, RewindGlyph } from './Glyph'
import { Echoes, Reachable, Selves, Watched } from './layers'

const ORIGIN = { x: 0, y: 0 }
const inCell = (layer: ReactNode) => <g transform={`translate(${-CELL / 2} ${-CELL / 2})`}>{layer}</g>

export const MARK_SAMPLES = {
  player: { label: 'Player', sample: <PlayerGlyph /> },
  selves: { label: 'Past self', sample: inCell(<Selves selves={[{ ...ORIGIN, step: 1 }]} />) },
  rewind: {
    label: 'Jump back',
    sample: (
      <g transform="scale(2)">
        <RewindGlyph />
      </g>
    ),
  },
  watched: { label: 'Watched', sample: inCell(<Watched cells={[ORIGIN]} />) },
  echoes: { label: 'Where watchers look for you', sample: inCell(<Echoes cells={[ORIGIN]} />) },
  reachable: { label: 'Reachable', sample: inCell(<Reachable cells={[ORIGIN]} />) },
  path: {
    label: 'Solution',
    sample: <path className={styles.path} style={{ strokeWidth: 5 }} d="M-14 10H0V-10H14" />,
  },
}

/** Names each kind of piece on the board, and the marks asked for. */
export function BoardKey({
  pieces,
  marks,
}: {
  pieces: readonly Piece[]
  marks: (keyof typeof MARK_SAMPLES)[]
}) {
  const looks = new Map(pieces.map(({ look }) => [describeLook(look), look]))
  const entries = [
    ...[...looks].map(([label, look]) => ({ label, sample: <Glyph look={look} /> })),
    ...marks.map((mark) => MARK_SAMPLES[mark]),
  ]
  return (
    <ul className={styles.key} aria-label="Key to the board">
      {entries.map(({ label, sample }) => (
        <li key={label}>
          <GlyphIcon size={16}>{sample}</GlyphIcon>
          {label}
        </li>
      ))}
    </ul>
  )
}
