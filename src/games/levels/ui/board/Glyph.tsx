import clsx from 'clsx'
import type { ReactNode } from 'react'
import type { Look, Shape } from '../../engine/drawing/picture'
import styles from './Board.module.css'
import { CELL } from './geometry'

/* Every glyph is drawn around the origin, to fit a cell. Each has an outline of its own, so none needs its colour. */

function Eye({ scale = 1, y = 0, x = 0 }: { scale?: number; x?: number; y?: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <path className={styles.eye} d="M-9 0Q0-10 9 0Q0 10-9 0z" />
      <circle className={styles.pupil} r="3" />
    </g>
  )
}

const BOX_BRACES = {
  both: 'M-7-7L7 7M7-7L-7 7',
  push: 'M-6-6L0 0L-6 6M1-6L7 0L1 6',
  pull: 'M-6-6V1A6 6 0 0 0 6 1V-6',
}

function Body({ shape, opaque, only }: Look) {
  switch (shape) {
    case 'wall':
      return <rect className={styles.wallBlock} x="-17" y="-17" width="34" height="34" rx="4" />
    case 'glass':
      return (
        <g className={styles.glass}>
          <rect x="-16.5" y="-16.5" width="33" height="33" rx="4" />
          <path d="M-9 3L3-9M-5 9L9-5" />
        </g>
      )
    case 'smoke':
      return (
        <g className={styles.smoke}>
          <rect x="-18" y="-18" width="36" height="36" rx="9" />
          <path d="M-11-7q5.5-5 11 0t11 0M-11 0q5.5-5 11 0t11 0M-11 7q5.5-5 11 0t11 0" />
        </g>
      )
    case 'box':
      return (
        <g className={opaque ? styles.solidBox : styles.box}>
          <rect x="-14" y="-14" width="28" height="28" rx="4" />
          <path d={BOX_BRACES[only ?? 'both']} />
        </g>
      )
    case 'exit':
      return (
        <g className={styles.exit}>
          <rect x="-16" y="-16" width="32" height="32" rx="8" />
          <path d="M-6 10V-10M-6-9H8L4-4L8 1H-6z" />
        </g>
      )
    case 'rift':
      return (
        <g className={styles.rift}>
          <circle r="15" />
          <path d="M0 0a2 2 0 0 1 3 2a4.5 4.5 0 0 1-8 0a7 7 0 0 1 6-8.5a9 9 0 0 1 8.5 8" />
        </g>
      )
    case 'enemy':
      return (
        <>
          <rect
            className={styles.enemy}
            x="-13"
            y="-13"
            width="26"
            height="26"
            rx="5"
            transform="rotate(45)"
          />
          <Eye />
        </>
      )
    case 'marker':
      return <path className={styles.marker} d="M0-10L9-5V5L0 10L-9 5V-5z" />
  }
}

/** Shapes that say by themselves whether they can be seen through. */
const PLAINLY_OPAQUE: readonly Shape[] = ['wall', 'smoke', 'box']

export function Glyph({ look }: { look: Look }) {
  return (
    <>
      {look.opaque && !PLAINLY_OPAQUE.includes(look.shape) && <Body shape="smoke" />}
      <Body {...look} />
      {look.watches && (
        <>
          <circle className={styles.enemy} cx="11" cy="-11" r="8" />
          <Eye x={11} y={-11} scale={0.65} />
        </>
      )}
    </>
  )
}

export function PlayerGlyph() {
  return (
    <g className={styles.player}>
      <circle r="13" />
      <path d="M0-8a3.7 3.7 0 1 1 0 7.4a3.7 3.7 0 1 1 0-7.4M-6.5 7.5a6.5 6.5 0 0 1 13 0z" />
    </g>
  )
}

export function StartGlyph() {
  return (
    <g className={styles.start}>
      <circle r="13" />
      <path d="M-3.5-5.5L5.5 0L-3.5 5.5z" />
    </g>
  )
}

/** Where a path jumps back in time on the spot. */
export function RewindGlyph() {
  return (
    <g className={styles.rewind}>
      <circle r="8" />
      <path d="M-1-3L-4.5 0L-1 3zM3.5-3L0 0L3.5 3z" />
    </g>
  )
}

/** A short text on a pill, such as a time. */
export function Tag({ text, x, y }: { text: string; x: number; y: number }) {
  const width = 7 + text.length * 5.4
  return (
    <g className={styles.tag} transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y="-6.5" width={width} height="13" rx="6.5" />
      <text y="3.2">{text}</text>
    </g>
  )
}

/** A glyph by itself, for a button or a key. */
export function GlyphIcon({ size, children }: { size: number; children: ReactNode }) {
  return (
    <svg
      className={clsx(styles.palette, styles.icon)}
      style={{ width: size, height: size }}
      viewBox={`${-CELL / 2} ${-CELL / 2} ${CELL} ${CELL}`}
      aria-hidden
    >
      {children}
    </svg>
  )
}
