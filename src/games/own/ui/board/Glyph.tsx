import clsx from 'clsx'
import type { CSSProperties, ReactNode } from 'react'
import type { Shape } from '../../engine/detail'
import { CELL, centreOf, middleOf, ORIGIN, outlineOf, type Cell } from '../../engine/drawing/cells'
import { inkOn, isDotted, isFlat, type Look } from '../../engine/drawing/looks'
import styles from './Board.module.css'

/** The class and colours that a look's shapes are painted with. */
export function paintOf({ shape, color, under }: Look) {
  return {
    className: clsx(styles[shape], under?.shape === 'goal' && styles.onGoal),
    style: (color ? { '--color': color, '--ink': inkOn(color) } : undefined) as CSSProperties | undefined,
  }
}

interface GlyphProps {
  look: Look
  cells?: readonly Cell[]
}

/** One symbol, in the cell at the origin. */
export function Glyph({ look, cells = [ORIGIN] }: GlyphProps) {
  return <g {...paintOf(look)}>{DRAWINGS[look.shape]({ look, cells })}</g>
}

/** A shape with a darker side below its face, so that it stands on the floor. */
export function Raised({ path, depth = 3 }: { path: string; depth?: number }) {
  return (
    <>
      <path className={styles.side} d={path} transform={`translate(0 ${depth / 2})`} />
      <path className={styles.face} d={path} transform={`translate(0 ${-depth / 2})`} />
    </>
  )
}

function Letter({ symbol, x = 20, y = 18.5, size = 17 }: { symbol: string; size?: number } & Partial<Cell>) {
  return (
    <text className={styles.letter} x={x} y={y} dy="0.36em" fontSize={size}>
      {symbol}
    </text>
  )
}

function lettered({ look, cells }: Required<GlyphProps>) {
  const isStraight = cells.every(({ x }) => x === 0) || cells.every(({ y }) => y === 0)
  // The centre of a bent block may lie off it.
  const { x, y } = isStraight ? centreOf(cells) : middleOf(cells)
  const isBlock = look.shape === 'block'
  return (
    <>
      <Raised path={outlineOf(cells, isBlock ? 3 : 5, 8)} />
      <Letter symbol={look.symbol} x={x * CELL + 20} y={y * CELL + 18.5} size={isBlock ? 14 : 17} />
    </>
  )
}

const DRAWINGS: Record<Shape, (props: Required<GlyphProps>) => ReactNode> = {
  wall: () => <Raised path={outlineOf([ORIGIN], 3, 6)} depth={5} />,
  floor: ({ look }) => isDotted(look) && <circle className={styles.dot} cx={20} cy={20} r={1.4} />,
  tile: ({ look }) => <Letter symbol={look.symbol} y={20} size={15} />,
  block: lettered,
  token: lettered,
  crate: ({ look }) => (
    <>
      <Raised path={outlineOf([ORIGIN], 4.5, 5)} depth={4} />
      <rect className={styles.panel} x={9.5} y={7.5} width={21} height={21} rx={2} />
      {look.under?.shape === 'goal' ? (
        <path className={styles.tick} d="M14.5 18.5l4 4 7.5-8.5" />
      ) : (
        <path className={styles.brace} d="M11.5 9.5l17 17M28.5 9.5l-17 17" />
      )}
    </>
  ),
  goal: () => (
    <>
      <circle className={styles.wash} cx={20} cy={20} r={10} />
      <circle className={styles.line} cx={20} cy={20} r={10} />
      <circle className={styles.solid} cx={20} cy={20} r={3.5} />
    </>
  ),
  player: ({ look }) => (
    <>
      {look.under?.shape === 'goal' && <circle className={styles.halo} cx={20} cy={20} r={17} />}
      <Raised path="M7 20a13 13 0 1 1 26 0a13 13 0 1 1-26 0Z" />
      <path className={styles.eyes} d="M15.5 15v2.5M24.5 15v2.5" />
      <path className={styles.smile} d="M16 23q4 3.2 8 0" />
    </>
  ),
  key: ({ look }) => (
    <>
      <Raised depth={2} path="M22 17h13v10h-4v-5h-2v4h-4v-4h-3a9 9 0 1 1 0-5Z" />
      <Letter symbol={look.symbol} x={13.3} y={18} size={12} />
    </>
  ),
  door: ({ look }) => (
    <>
      <Raised path="M6 35V18a14 13 0 0 1 28 0V35Z" />
      <Letter symbol={look.symbol} y={20} size={15} />
    </>
  ),
  exit: () => (
    <>
      <rect className={styles.wash} x={3} y={3} width={34} height={34} rx={8} />
      <path className={styles.line} d="M14 31V9" />
      <path className={clsx(styles.line, styles.solid)} d="M14 10h14l-3.5 5 3.5 5H14Z" />
    </>
  ),
}

/** One symbol as an icon, on a patch of floor where it would not show alone. */
export function Swatch({ look, size = 20 }: { look: Look; size?: number }) {
  return (
    <svg className={styles.swatch} width={size} height={size} viewBox={`0 0 ${CELL} ${CELL}`} aria-hidden>
      {isFlat(look) && (
        <g {...paintOf(look)}>
          <path className={styles.tint} d={outlineOf([ORIGIN], 3, 7)} />
        </g>
      )}
      <Glyph look={look} />
    </svg>
  )
}
