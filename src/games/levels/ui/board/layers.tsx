import clsx from 'clsx'
import { memo, useId } from 'react'
import type { Cell, Footstep, Link, Piece, Route, Self } from '../../engine/drawing/picture'
import styles from './Board.module.css'
import { bow, CELL, centre, gridLines, masonry, placeAt, polyline, squares } from './geometry'
import { Glyph, RewindGlyph, Tag } from './Glyph'
import { legsOf } from './legs'

/** An arc between two cells stops short of the glyphs in them. */
const LINK_GAP = 17

export const Floor = memo(function Floor({ width, height }: { width: number; height: number }) {
  return (
    <>
      <rect className={styles.floor} width={width * CELL} height={height * CELL} rx="5" />
      <path className={styles.grid} d={gridLines(width, height)} />
    </>
  )
})

export const Rulers = memo(function Rulers({ width, height }: { width: number; height: number }) {
  const every = Math.ceil(Math.max(width, height) / 24)
  const ticks = (length: number) => Array.from({ length: Math.ceil(length / every) }, (_, n) => n * every)
  return (
    <g className={styles.rulers} fontSize={rulerSize(width, height)}>
      {ticks(width).map((x) => (
        <text key={`x${x}`} x={(x + 0.5) * CELL} y="-6" textAnchor="middle">
          {x}
        </text>
      ))}
      {ticks(height).map((y) => (
        <text key={`y${y}`} x="-6" y={(y + 0.5) * CELL} textAnchor="end" dominantBaseline="central">
          {y}
        </text>
      ))}
    </g>
  )
})

/** Grows with the board, which is scaled down to fit, so that the numbers stay the same size on screen. */
export function rulerSize(width: number, height: number): number {
  return Math.max(7, 0.7 * width, height)
}

export function Walls({ cells }: { cells: readonly Cell[] }) {
  const outline = masonry(cells, 5)
  return (
    <>
      <path className={styles.wallSide} d={outline} transform="translate(0 1.5)" />
      <path className={styles.wall} d={outline} transform="translate(0 -1)" />
    </>
  )
}

export function Watched({ cells }: { cells: readonly Cell[] }) {
  const hatch = useId()
  const area = squares(cells)
  return (
    <g data-mark="watched">
      <pattern id={hatch} width="8" height="8" patternUnits="userSpaceOnUse">
        <path className={styles.hatch} d="M-2 2L2-2M0 8L8 0M6 10L10 6" />
      </pattern>
      <path className={styles.watched} d={area} />
      <path fill={`url(#${hatch})`} d={area} />
    </g>
  )
}

export function Reachable({ cells }: { cells: readonly Cell[] }) {
  return (
    <g data-mark="reachable">
      <path className={styles.reachable} d={squares(cells, 4)} />
      <path
        className={styles.reachableDot}
        d={cells.map((cell) => `${polyline([centre(cell)])}h0`).join('')}
      />
    </g>
  )
}

function Arrowhead({ id, className }: { id: string; className: string | undefined }) {
  return (
    <marker
      id={id}
      viewBox="-4 -4 8 8"
      markerWidth="8"
      markerHeight="8"
      markerUnits="userSpaceOnUse"
      orient="auto"
    >
      <path className={className} d="M-3.5-3.5L3.5 0L-3.5 3.5z" />
    </marker>
  )
}

export function Routes({ routes }: { routes: readonly Route[] }) {
  const arrow = useId()
  return (
    <g data-mark="routes">
      <Arrowhead id={arrow} className={styles.routeFill} />
      {routes.map(({ id, cells, loops }) => {
        const points = cells.map(centre)
        const legs = points.map((from, index) => [from, points[(index + 1) % points.length]!] as const)
        return (
          <g key={id}>
            <path className={styles.route} d={polyline(points) + (loops ? 'z' : '')} />
            {points.map(({ x, y }, index) => (
              <circle key={index} className={styles.routeFill} cx={x} cy={y} r="2.4" />
            ))}
            {loops &&
              legs.map(([from, to], index) => {
                if (from.x === to.x && from.y === to.y) return null
                const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }
                return (
                  <path key={index} d={polyline([from, middle])} fill="none" markerEnd={`url(#${arrow})`} />
                )
              })}
          </g>
        )
      })}
    </g>
  )
}

export function Links({ links }: { links: readonly Link[] }) {
  const arrow = useId()
  return (
    <g data-mark="links">
      <Arrowhead id={arrow} className={styles.linkFill} />
      {links.map(({ id, from, to, time }) => {
        const target = centre(to)
        return (
          <g key={id}>
            {(from.x !== to.x || from.y !== to.y) && (
              <path
                className={styles.link}
                d={bow(centre(from), target, LINK_GAP)}
                markerEnd={`url(#${arrow})`}
              />
            )}
            <circle className={styles.link} cx={target.x} cy={target.y} r="12" />
            <Tag text={`t${time}`} x={target.x + 9} y={target.y - 13} />
          </g>
        )
      })}
    </g>
  )
}

export function Path({ path, walked }: { path: readonly Footstep[]; walked: number }) {
  const legs = legsOf(path)
  const steps = path.slice(1).map((to, index) => ({ from: path[index]!, to, leg: legs.get(index + 1) }))
  const draw = (some: typeof steps) => {
    const onSpot = some.filter(({ from, to }) => from.x === to.x && from.y === to.y)
    const leaps = some.filter((step) => !step.leg && !onSpot.includes(step))
    return (
      <>
        <path className={styles.path} d={some.map(({ leg }) => polyline(leg ?? [])).join('')} />
        <path
          className={styles.jump}
          d={leaps.map(({ from, to }) => bow(centre(from), centre(to), LINK_GAP)).join('')}
        />
        {onSpot.map(({ to }, index) => (
          <g key={index} style={placeAt(to)}>
            {to.jump ? <RewindGlyph /> : <circle className={styles.pause} r="4.5" />}
          </g>
        ))}
      </>
    )
  }
  return (
    <g data-mark="path">
      <g className={styles.ahead}>{draw(steps.slice(walked))}</g>
      {draw(steps.slice(0, walked))}
    </g>
  )
}

export function Pieces({ pieces }: { pieces: readonly Piece[] }) {
  return pieces.map((piece) => (
    <g key={piece.id} className={styles.glides} style={placeAt(piece)} data-piece={piece.look.shape}>
      <title>{piece.name}</title>
      <g className={clsx(piece.absent && styles.absent)}>
        <Glyph look={piece.look} />
      </g>
      {piece.moment !== undefined && <Tag text={`t${piece.moment}`} x={-9} y={13} />}
    </g>
  ))
}

export function Selves({ selves }: { selves: readonly Self[] }) {
  return selves.map((self) => (
    <g key={self.step} className={styles.self} style={placeAt(self)} data-piece="self">
      <title>{`The player after action ${self.step}`}</title>
      <circle r="11.5" />
      <text y="4">{self.step}</text>
    </g>
  ))
}

export function Echoes({ cells }: { cells: readonly Cell[] }) {
  return cells.map((cell, index) => (
    <g key={index} style={placeAt(cell)}>
      <path className={styles.echo} d="M-15-8V-15H-8M8-15H15V-8M15 8V15H8M-8 15H-15V8" />
    </g>
  ))
}

export function Faults({ cells }: { cells: readonly Cell[] }) {
  return cells.map((cell, index) => (
    <g key={index} className={styles.fault} style={placeAt(cell)} data-piece="fault">
      <rect x="-18.5" y="-18.5" width="37" height="37" rx="6" />
      <circle cx="14" cy="-14" r="6.5" />
      <path d="M14-17.5v4M14-10.6v.1" />
    </g>
  ))
}
