import { memo, useId, useState, type ComponentProps, type ReactNode } from 'react'
import { EDGES, type Edge } from '../../engine/detail'
import { CELL, ORIGIN, outlineOf, placeAt } from '../../engine/drawing/cells'
import { isDotted } from '../../engine/drawing/looks'
import { originsOf, type Piece, type Scene } from '../../engine/drawing/scene'
import styles from './Board.module.css'
import { Glyph, paintOf, Raised } from './Glyph'

/** A smaller board is given room around it, or its pieces would be huge. */
const MIN_SIDE = 6
const MARGIN = 10
const MARGIN_WITH_EXITS = 19

interface BoardProps extends ComponentProps<'svg'> {
  scene: Scene
  /** Also leaves room for the empty rows and columns around the level. */
  whole?: boolean
  /** How long a piece takes to slide to its place in a new scene. Without it, pieces jump. */
  slideMs?: number
}

/** Draws what it is given, and knows no rules. Its children are marks on top, in the units of `CELL`. */
export function Board({ scene, whole, slideMs, children, ...svg }: BoardProps) {
  const [from, to] = whole ? [ORIGIN, { x: scene.width - 1, y: scene.height - 1 }] : scene.extent
  const marginAt = (...edges: Edge[]) =>
    scene.exits.some(({ edge }) => edges.includes(edge)) ? MARGIN_WITH_EXITS : MARGIN
  const across = spanOf(from.x, to.x, marginAt('left', 'right'))
  const down = spanOf(from.y, to.y, marginAt('top', 'bottom'))
  return (
    <svg
      className={styles.board}
      viewBox={`${across.from} ${down.from} ${across.length} ${down.length}`}
      aria-hidden
      {...svg}
    >
      <Terrain scene={scene} />
      <Pieces pieces={scene.pieces} slideMs={slideMs} />
      {children}
    </svg>
  )
}

function spanOf(first: number, last: number, margin: number) {
  const cells = last - first + 1
  const room = (Math.max(0, MIN_SIDE - cells) * CELL) / 2 + margin
  return { from: first * CELL - room, length: cells * CELL + 2 * room }
}

const Terrain = memo(function Terrain({ scene }: { scene: Scene }) {
  const ground = outlineOf(scene.ground, 0, 6)
  return (
    <>
      <path className={styles.rim} d={ground} />
      <path className={styles.ground} d={ground} />
      <Patterned path={ground} side={2}>
        <path className={styles.chequer} d="M0 0h40v80h40V40H0Z" />
      </Patterned>
      {scene.layers.map((layer, at) => (
        <Layer key={at} {...layer} />
      ))}
      {scene.exits.map((exit, at) => (
        <Exit key={at} {...exit} />
      ))}
    </>
  )
})

/** A gap in the rim, with an arrow in the colour of the piece that leaves by it. */
function Exit({ x, y, look, edge }: Scene['exits'][number]) {
  const place = `translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL}) rotate(${90 * EDGES.indexOf(edge)})`
  return (
    <g {...paintOf(look)} transform={place}>
      <path className={styles.tint} d="M20-17h12a5 5 0 0 1 5 5v24a5 5 0 0 1-5 5H20" />
      <path className={styles.line} d="M26-6l6 6-6 6" />
    </g>
  )
}

/** Cells of one symbol that cover whatever the board has there. */
export function Patch(layer: Scene['layers'][number]) {
  return (
    <>
      <path fill="var(--floor)" d={outlineOf(layer.cells, 0, 0)} />
      <Layer {...layer} />
    </>
  )
}

function Layer({ look, cells }: Scene['layers'][number]) {
  if (look.shape === 'wall') {
    const path = outlineOf(cells, 0, 7)
    return (
      <g {...paintOf(look)}>
        <path className={styles.shadow} d={path} transform="translate(0 6)" />
        <Raised path={path} depth={6} />
        <g transform="translate(0 -3)">
          <Patterned path={path}>
            <path className={styles.mortar} d="M0 0h40M0 20h40M0 40h40M10 0v20M30 20v20" />
          </Patterned>
        </g>
      </g>
    )
  }
  const isTinted = look.shape === 'tile' || (look.shape === 'floor' && look.color)
  if (look.shape === 'floor' && !isTinted && !isDotted(look)) return null
  const path = outlineOf(cells, isTinted ? 1.5 : 0, isTinted ? 7 : 0)
  return (
    <g {...paintOf(look)}>
      {isTinted && <path className={styles.tint} d={path} />}
      <Patterned path={path}>
        <Glyph look={look} />
      </Patterned>
    </g>
  )
}

/** Repeats a drawing of `side` by `side` cells over a path, so that a large board needs no more elements. */
function Patterned({ path, side = 1, children }: { path: string; side?: number; children: ReactNode }) {
  const id = useId()
  return (
    <>
      <pattern id={id} width={side * CELL} height={side * CELL} patternUnits="userSpaceOnUse">
        {children}
      </pattern>
      <path d={path} fill={`url(#${id})`} />
    </>
  )
}

const Pieces = memo(function Pieces({ pieces, slideMs }: { pieces: Piece[]; slideMs?: number }) {
  const tracked = useTracked(pieces)
  return tracked.map(({ id, look, cells, ...place }) => (
    <g
      key={id}
      className={styles.piece}
      style={{ ...placeAt(place), transitionDuration: `${slideMs ?? 0}ms` }}
    >
      <Glyph look={look} cells={cells} />
    </g>
  ))
})

/** Gives each piece an id that it keeps from scene to scene. The order is stable, as a reordered element jumps. */
function useTracked(pieces: Piece[]) {
  const [last, setLast] = useState({ pieces: [] as Piece[], tracked: [] as (Piece & { id: number })[] })
  if (last.pieces === pieces) return last.tracked
  const origins = originsOf(pieces, last.tracked)
  const firstFree = Math.max(-1, ...last.tracked.map(({ id }) => id)) + 1
  const stands = ({ look }: Piece) => Number(look.shape !== 'goal' && look.shape !== 'exit')
  const tracked = pieces
    .map((piece, at) => ({ ...piece, id: origins[at]?.id ?? firstFree + at }))
    .sort((a, b) => stands(a) - stands(b) || a.id - b.id)
  setLast({ pieces, tracked })
  return tracked
}
