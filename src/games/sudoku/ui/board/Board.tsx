import clsx from 'clsx'
import { useId, type ComponentProps } from 'react'
import { membersOf } from '#core/bits'
import type { Diagram, Link } from '../../engine/explain/diagram'
import {
  candidateAt,
  cellOf,
  CELLS,
  digitOf,
  DIGITS,
  HOUSES_OF,
  type Candidate,
  type Cell,
  type House,
} from '../../engine/grid'
import styles from './Board.module.css'
import {
  arcBetween,
  boxAround,
  CELL,
  centreOf,
  EDGE,
  GUTTER,
  houseBox,
  rulings,
  SIDE,
  spotOf,
} from './geometry'
import { Token } from './Token'

export interface BoardProps {
  /** What the picture shows, for those who cannot see it. */
  label: string
  givens: string
  /** The givens and all that has been filled in. */
  digits?: string
  /** By cell, a mask of its pencil marks. */
  marks?: readonly number[]
  /** By cell, a mask of the candidates to draw as struck out. */
  struck?: readonly number[]
  diagram?: Diagram
  /** The cell in hand: its houses and its digit stand out. */
  focus?: Cell
}

const VIEW_BOX = `${-GUTTER} ${-GUTTER} ${SIDE + GUTTER + EDGE} ${SIDE + GUTTER + EDGE}`

/** Draws what it is given, and knows no rules. */
export function Board({ label, givens, digits = givens, marks, struck, diagram = {}, focus }: BoardProps) {
  const tokens = new Map(diagram.marks?.map((mark) => [mark.candidate, mark]))
  const placed = [...tokens.values()]
    .filter(({ role }) => role === 'placed')
    .map(({ candidate }) => candidate)
  const open = CELLS.filter((cell) => digits[cell] === '0' && !placed.some((each) => cellOf(each) === cell))
  const candidatesIn = (masks: readonly number[] = []) =>
    open.flatMap((cell) => membersOf(masks[cell] ?? 0).map((bit) => candidateAt(cell, bit + 1)))
  const crossed = candidatesIn(struck)
  const pencilled = candidatesIn(marks).filter((each) => !tokens.has(each) && !crossed.includes(each))
  const inHand = focus === undefined ? '0' : digits[focus]
  return (
    <svg viewBox={VIEW_BOX} className={styles.board} role="img" aria-label={label}>
      <rect width={SIDE} height={SIDE} rx={4} className={styles.paper} />
      {focus !== undefined && <Houses houses={HOUSES_OF[focus]} className={styles.seen} />}
      <Cells
        cells={CELLS.filter((cell) => inHand !== '0' && digits[cell] === inHand)}
        className={styles.cell}
      />
      <Houses houses={diagram.coverHouses} className={styles.cover} />
      <Houses houses={diagram.houses} className={styles.house} />
      <Cells cells={[...new Set(diagram.cells)]} className={styles.cell} />
      <Cells cells={diagram.faults} className={styles.fault} />
      <path d={rulings(1)} className={styles.thin} />
      <path d={rulings(3)} className={styles.thick} />
      <rect width={SIDE} height={SIDE} rx={4} className={styles.thick} />
      <Houses houses={diagram.coverHouses} rx={3} className={styles.coverEdge} />
      <Houses houses={diagram.houses} rx={3} className={styles.houseEdge} />
      {diagram.faults?.map((cell) => (
        <path key={cell} d={cornerOf(cell)} className={styles.faultFlag} data-role="fault" />
      ))}
      <g className={styles.coordinates}>
        {DIGITS.flatMap((line) => [
          <text key={`r${line}`} x={-GUTTER / 2 - 1} y={(line - 0.5) * CELL}>
            {line}
          </text>,
          <text key={`c${line}`} x={(line - 0.5) * CELL} y={-GUTTER / 2 - 1}>
            {line}
          </text>,
        ])}
      </g>
      {CELLS.filter((cell) => digits[cell] !== '0').map((cell) => (
        <text
          key={cell}
          {...centreOf(cell)}
          className={clsx(styles.digit, givens[cell] === '0' && styles.entered)}
        >
          {digits[cell]}
        </text>
      ))}
      <g className={styles.pencil}>
        {pencilled.map((candidate) => (
          <text
            key={candidate}
            {...spotOf(candidate)}
            className={String(digitOf(candidate)) === inHand ? styles.alike : undefined}
          >
            {digitOf(candidate)}
          </text>
        ))}
      </g>
      {crossed.map((candidate) => (
        <Struck key={candidate} candidate={candidate} />
      ))}
      <Arrows links={diagram.links ?? []} />
      {[...tokens.values()].map(({ candidate, role, turn }) =>
        role === 'placed' ? (
          <g key={candidate} className={styles.placement} data-role={role}>
            <circle cx={centreOf(cellOf(candidate)).x} cy={centreOf(cellOf(candidate)).y} r={23} />
            <text {...centreOf(cellOf(candidate))} className={styles.digit}>
              {digitOf(candidate)}
            </text>
          </g>
        ) : (
          <Token key={candidate} {...spotOf(candidate)} role={role} turn={turn} digit={digitOf(candidate)} />
        ),
      )}
    </svg>
  )
}

function Struck({ candidate }: { candidate: Candidate }) {
  const { x, y } = spotOf(candidate)
  return (
    <g transform={`translate(${x} ${y})`} className={styles.struck}>
      <text>{digitOf(candidate)}</text>
      <path d="M-6 6L6 -6" />
    </g>
  )
}

function Houses({ houses = [], ...rect }: { houses?: readonly House[] } & ComponentProps<'rect'>) {
  return houses.map((house) => <rect key={house} {...houseBox(house)} {...rect} />)
}

function Cells({ cells = [], ...rect }: { cells?: readonly Cell[] } & ComponentProps<'rect'>) {
  return cells.map((cell) => <rect key={cell} {...boxAround(cell)} {...rect} />)
}

const cornerOf = (cell: Cell) => `M${boxAround(cell).x} ${boxAround(cell).y}h11l-11 11Z`

function Arrowheads({ id }: { id: string }) {
  return (
    <defs>
      {['strong', 'weak'].map((kind) => (
        <marker
          key={kind}
          id={`${id}${kind}`}
          viewBox="0 0 8 8"
          refX={6}
          refY={4}
          markerWidth={8}
          markerHeight={8}
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 .5L8 4 0 7.5Z" className={styles[`${kind}Head`]} />
        </marker>
      ))}
    </defs>
  )
}

function Arrows({ links }: { links: readonly Link[] }) {
  const id = useId()
  return (
    <>
      <Arrowheads id={id} />
      {links.map(({ from, to, strong }, at) => {
        const kind = strong ? 'strong' : 'weak'
        return (
          <path
            key={at}
            d={arcBetween(from, to)}
            className={styles[kind]}
            markerEnd={`url(#${id}${kind})`}
            data-link={kind}
          />
        )
      })}
    </>
  )
}
