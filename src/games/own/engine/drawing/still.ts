// A level as plain SVG, for a report. It is the board's scene in flat colours.
import { groupBy } from '#core/group'
import { cellMarks, cellsPath, markup, picture, type Content, type Markup } from '#core/markup'
import type { Legend, Shape } from '../detail'
import type { Level } from '../level'
import { tileIn, unpackCells } from '../maps/cells'
import { cellCorner, cellStep } from '../maps/geometry'
import type { LevelMap, MapGrid } from '../maps/map'
import { CELL, outlineOf, plus, type Cell } from './cells'
import { inkOn, isFlat, type Look } from './looks'
import { objectColor, tileColor } from './map-colors'
import { sceneOf } from './scene'

/** A larger level is sampled, as a thumbnail could not show its cells. */
const MAX_SIDE = 64
const MAX_LETTERED_SIDE = 12
const MAX_OBJECTS = 300
const MIN_SIDE = 5
const FLOOR = '#f3edde'
const COLORS: Partial<Record<Shape, string>> = {
  wall: '#667089',
  crate: '#e5a23c',
  goal: '#1b9a62',
  exit: '#1b9a62',
  player: '#3d6bf0',
}

export function stillOf(level: Level, legend: Legend): Markup | undefined {
  if (level.map) return planOf(level, level.map)
  const step = Math.ceil(Math.max(level.width, level.height) / MAX_SIDE) || 1
  const sampled = <T>(values: readonly T[]) => values.filter((_, at) => at % step === 0)
  const rows = sampled(level.rows).map((row) => sampled(Array.from(row)).join(''))
  const { width, height, extent, ground, layers, pieces } = sceneOf(rows, legend)
  if (width === 0) return undefined
  const [from, to] = extent
  const spanOf = (first: number, last: number) => {
    const room = Math.max(0, MIN_SIDE - (last - first + 1)) / 2 + 0.1
    return [first - room, last - first + 1 + 2 * room] as const
  }
  const [[x, across], [y, down]] = [spanOf(from.x, to.x), spanOf(from.y, to.y)]
  const standing = [...groupBy(pieces, ({ look }) => look.symbol).values()].map((same) => ({
    look: same[0]!.look,
    cells: same.flatMap((piece) => piece.cells.map((cell) => plus(piece, cell))),
  }))
  const isLettered = Math.max(width, height) <= MAX_LETTERED_SIDE
  return picture(
    [x, y, across, down],
    [area(ground, FLOOR), [...layers, ...standing].map(({ look, cells }) => drawn(look, cells, isLettered))],
  )
}

function area(cells: readonly Cell[], color: string): Markup {
  return markup`<path fill="${color}" d="${cellsPath(cells.toSorted((a, b) => a.y - b.y || a.x - b.x))}"/>`
}

function drawn(look: Look, cells: readonly Cell[], isLettered: boolean): Content {
  const { shape, symbol, under } = look
  const color = look.color ?? COLORS[shape === 'crate' && under?.shape === 'goal' ? 'goal' : shape]
  if (!color) return undefined
  if (shape === 'wall' || isFlat(look)) return area(cells, color)
  if (shape === 'block')
    return markup`<path fill="${color}" transform="scale(${String(1 / CELL)})" d="${outlineOf(cells, 3, 0)}"/>`
  if (shape === 'goal') return cellMarks(cells, color, 0.4)
  const mark = cellMarks(cells, color, 0.78, shape === 'player' || shape === 'key' ? 'round' : 'square')
  if (!isLettered || shape === 'player' || shape === 'crate' || shape === 'exit') return mark
  const letters = cells.map(({ x, y }) => markup`<text x="${x + 0.5}" y="${y + 0.7}">${symbol}</text>`)
  return [mark, markup`<g font-size=".56" text-anchor="middle" fill="${inkOn(color)}">${letters}</g>`]
}

/** A map without its images: each tile's colour, and a dot for each object. */
function planOf({ width, height }: Level, map: LevelMap): Markup {
  const [cellWidth, cellHeight] = map.cellSize
  const [across, down] = map.orientation === 'isometric' ? map.cellSize : cellStep(map)
  // The plan is drawn on square cells, and then leant as the map's own are.
  const slanted = { ...map, stagger: undefined, cellSize: [across, down] satisfies [number, number] }
  const lean = (x: number, y: number) =>
    cellCorner(slanted, x, y).map(
      (pixels, axis) => (pixels - cellCorner(slanted, 0, 0)[axis]!) / (across || 1),
    )
  const corners = [lean(0, 0), lean(width, 0), lean(0, height), lean(width, height)]
  const [[left, wide], [top, tall]] = [spanAlong(corners, 0), spanAlong(corners, 1)]

  const layers = map.layers.map(({ hidden, grid, opacity = 1 }) => {
    if (hidden || !grid) return undefined
    const step = Math.ceil(Math.max(grid.width, grid.height) / MAX_SIDE) || 1
    const scale = [grid.cellSize[0] / cellWidth, grid.cellSize[1] / cellHeight].map((ratio) => ratio * step)
    return markup`<g transform="scale(${scale.join(' ')})" opacity="${opacity}">${tilesOf(map, grid, step)}</g>`
  })
  const objects = map.objects.filter(({ hidden, layer }) => !hidden && !map.layers[layer]?.hidden)
  const dots = [
    ...groupBy(objects.slice(-MAX_OBJECTS), (object) => safe(objectColor(object, tileIn(map, object.tile)))),
  ].map(([color, same]) =>
    cellMarks(
      same.map(({ cell: [x, y] }) => ({ x, y })),
      color,
      Math.max(0.8, Math.max(width, height) / 36),
    ),
  )
  return picture(
    [left, top, wide, tall],
    markup`<g transform="matrix(${[...lean(1, 0), ...lean(0, 1)].join(' ')} 0 0)">
      <path fill="${safe(map.background ?? FLOOR)}" d="M0 0H${width}V${height}H0z"/>${layers}${dots}</g>`,
  )
}

function spanAlong(points: readonly number[][], axis: number): [from: number, length: number] {
  const values = points.map((point) => point[axis]!)
  return [Math.min(...values), Math.max(...values) - Math.min(...values)]
}

function tilesOf(map: LevelMap, { width, height, sheets }: MapGrid, step: number): Content {
  const values = unpackCells(sheets, width * height)
  const cells: (Cell & { color: string })[] = []
  const colors = new Map(map.tiles.map((tile) => [tile, safe(tileColor(tile))]))
  for (let y = 0; y * step < height; y++) {
    for (let x = 0; x * step < width; x++) {
      const tile = tileIn(map, values[(y * width + x) * step])
      if (tile) cells.push({ x, y, color: colors.get(tile)! })
    }
  }
  return [...groupBy(cells, ({ color }) => color)].map(([color, same]) => area(same, color))
}

/** A map's file may give any text as a colour, and SVG would fetch one that is an address. */
function safe(color: string): string {
  return /^(#[\da-f]{3,8}|(oklch|rgba?)\([\d\s.,/%]+\))$/i.test(color)
    ? color.replace(/(?<=\.\d\d)\d+/g, '')
    : '#8b8f9c'
}
