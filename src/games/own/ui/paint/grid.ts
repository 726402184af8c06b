import type { Edge, Legend } from '../../engine/detail'
import type { Cell } from '../../engine/drawing/cells'
import { byShape, lookOf, type Look } from '../../engine/drawing/looks'
import { symbolCounts, widthOf } from '../../engine/level'

export interface Stroke {
  symbol: string
  cells: Cell[]
}

/** A short row grows with spaces, as far as it must. The same rows come back if no cell changes. */
export function painted(rows: string[], { symbol, cells }: Stroke): string[] {
  const touched = new Map<number, string[]>()
  for (const { x, y } of cells) {
    const row = touched.get(y) ?? Array.from(rows[y] ?? '')
    if (y >= rows.length || (row[x] ?? ' ') === symbol) continue
    while (row.length < x) row.push(' ')
    row[x] = symbol
    touched.set(y, row)
  }
  return touched.size === 0 ? rows : rows.map((row, y) => touched.get(y)?.join('') ?? row)
}

/** The cells after `from` on a straight line to `to`, so that a quick drag leaves no gaps. */
export function lineTo(from: Cell, to: Cell): Cell[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
  const along = (a: number, b: number, step: number) => a + Math.round(((b - a) * step) / length)
  return Array.from({ length }, (_, at) => ({
    x: along(from.x, to.x, at + 1),
    y: along(from.y, to.y, at + 1),
  }))
}

/** Adds a copy of the row or column at an edge, so that a wall around the level stays closed. */
export function grown(rows: readonly string[], edge: Edge): string[] {
  if (edge === 'top') return [rows[0]!, ...rows]
  if (edge === 'bottom') return [...rows, rows.at(-1)!]
  const last = widthOf(rows) - 1
  return rows.map((row) =>
    edge === 'left' ? (Array.from(row)[0] ?? '') + row : row + (Array.from(row)[last] ?? ''),
  )
}

export function shrunk(rows: readonly string[], edge: Edge): string[] {
  if (edge === 'top') return rows.slice(1)
  if (edge === 'bottom') return rows.slice(0, -1)
  const [from, to] = edge === 'left' ? [1, Infinity] : [0, widthOf(rows) - 1]
  return rows.map((row) => Array.from(row).slice(from, to).join(''))
}

const SPARE_BLOCKS = 3

/** The symbols to paint with, and the one that erases: the commonest floor, or else the commonest of all. */
export function paletteOf(rows: readonly string[], legend: Legend) {
  const counts = symbolCounts(rows)
  const uses = ({ symbol }: Look) => counts.get(symbol) ?? 0
  const looks = [...new Set([...counts.keys(), ...Object.keys(legend)])]
    .filter((symbol) => Array.from(symbol).length === 1)
    .map((symbol) => lookOf(symbol, legend))
    .sort((a, b) => uses(b) - uses(a))
  const blank = (looks.find(({ shape }) => shape === 'floor') ?? looks[0])?.symbol ?? ' '
  // A legend's other spellings of the floor would be brushes that all do the same.
  const brushes = looks.filter((look) => uses(look) > 0 || look.shape !== 'floor' || look.symbol === blank)
  // Blocks differ only by their letter, and a legend may name fifty.
  const surplus = brushes.filter((look) => uses(look) === 0 && look.shape === 'block').slice(SPARE_BLOCKS)
  const offered = brushes.filter((look) => !surplus.includes(look))
  return { symbols: offered.sort(byShape).map(({ symbol }) => symbol), blank }
}
