import { count } from '#core/text'
import { packCells, unpackCells } from '../../../maps/cells'
import type { MapGrid, MapTile } from '../../../maps/map'
import { checkSize, fieldsIfAny, layerLook, type BuiltMap } from '../builder'
import { addCount } from '../counts'
import { refuse } from '../refusal'
import type { SymbolTable } from '../symbols'
import type { LdtkEntity, LdtkLayer, LdtkLevel, LdtkProject } from './schema'
import { tileCell, tileSheets, type LdtkSource } from './tiles'

const DEFAULT_GRID_SIZE = 16

function valueTile(project: LdtkProject, layer: string, id: number): MapTile {
  const values = project.defs.layers.find(({ identifier }) => identifier === layer)?.intGridValues
  const defined = values?.find(({ value }) => value === id)
  if (!defined) return { id, name: `${layer} ${id}`, tileset: layer }
  return { id, name: defined.identifier || `${layer} ${id}`, color: defined.color }
}

/** The oldest IntGrid's values are their own symbols, the next one's start at `a`, and so on. */
export function reserveSymbols(project: LdtkProject, symbols: SymbolTable): void {
  const layers = project.defs.layers.filter(({ intGridValues }) => intGridValues.length > 0)
  for (const [rank, { identifier, intGridValues }] of layers.sort((a, b) => a.uid - b.uid).entries()) {
    for (const { value } of intGridValues)
      symbols.symbolFor(valueTile(project, identifier, value).name, value + 9 * rank)
  }
}

function intGridCells({ builder, project }: LdtkSource, layer: LdtkLayer, place: string): Uint32Array {
  const { __identifier: name, __cWid, __cHei, intGridCsv, intGrid } = layer
  const values = builder.newGrid(__cWid, __cHei, place)
  if (intGridCsv?.length === values.length) values.set(intGridCsv)
  else if (intGrid) for (const { coordId, v } of intGrid) values[coordId] = v + 1
  else {
    const found = count(intGridCsv?.length ?? 0, 'value')
    refuse({ place, cause: `The IntGrid has ${found}, but is ${__cWid} × ${__cHei} cells` })
  }
  const kinds = new Map<number, { cell: number; name: string }>()
  return values.map((value) => {
    if (value === 0) return 0
    if (!kinds.has(value)) {
      const tile = valueTile(project, name, value)
      kinds.set(value, { name: tile.name, cell: builder.cell(`${name}=${value}`, value, () => tile) })
    }
    const kind = kinds.get(value)!
    addCount(builder.counts.cells, kind.name)
    return kind.cell
  })
}

function readGrid(source: LdtkSource, layer: LdtkLayer, place: string): MapGrid {
  const { __cWid: width, __cHei: height, __gridSize: size } = layer
  checkSize(width, height, place)
  const grid = { width, height, cellSize: [size, size] satisfies MapGrid['cellSize'] }
  const tiles = tileSheets(source, layer, place).map(packCells)
  if (layer.__type !== 'IntGrid') return { ...grid, sheets: tiles }
  const sheets = [packCells(intGridCells(source, layer, place))]
  return { ...grid, sheets, skin: tiles.length > 0 ? tiles : undefined }
}

function fieldsOf({ fieldInstances }: LdtkLevel | LdtkEntity): [string, unknown][] {
  return fieldInstances.map(({ __identifier, __value }) => [__identifier, __value])
}

function addEntity(source: LdtkSource, entity: LdtkEntity, gridSize: number, cellSize: number): void {
  const { __identifier: kind, __grid, __tile } = entity
  const { entities, tilesets } = source.project.defs
  const defined = entities.find(({ identifier }) => identifier === kind)
  const tileset = tilesets.find(({ uid }) => uid === __tile?.tilesetUid)
  const toCell = (place: number) => Math.floor((place * gridSize) / cellSize)
  source.builder.addObject({
    kind,
    cell: [toCell(__grid[0]), toCell(__grid[1])],
    at: entity.px,
    size: [entity.width ?? defined?.width ?? gridSize, entity.height ?? defined?.height ?? gridSize],
    pivot: entity.__pivot ?? (defined && [defined.pivotX, defined.pivotY]),
    shape: defined?.renderMode === 'Ellipse' ? 'ellipse' : undefined,
    tile:
      __tile && tileset?.relPath
        ? tileCell(source, tileset, [__tile.x, __tile.y, __tile.w, __tile.h])
        : undefined,
    color: entity.__smartColor ?? defined?.color,
    hollow: defined?.hollow || undefined,
    fields: fieldsIfAny(fieldsOf(entity)),
  })
}

/** Layers may differ in grid size. A level is measured in the commonest, among its IntGrids' if it has any. */
function cellSizeOf(layers: readonly LdtkLayer[], intGrids: readonly LdtkLayer[]): number | undefined {
  const uses = new Map<number, number>()
  for (const { __gridSize } of layers) uses.set(__gridSize, (uses.get(__gridSize) ?? 0) + 1)
  const sizes = (intGrids.length > 0 ? intGrids : layers).map(({ __gridSize }) => __gridSize)
  return sizes.sort((a, b) => uses.get(b)! - uses.get(a)! || b - a)[0]
}

export function readLdtkLevel(source: LdtkSource, level: LdtkLevel): BuiltMap {
  const { builder, project, file } = source
  const layers = level.layerInstances.toReversed()
  const intGrids = layers.filter(({ __type }) => __type === 'IntGrid')
  const size = cellSizeOf(layers, intGrids) ?? project.defaultGridSize ?? DEFAULT_GRID_SIZE
  const [width, height] = [Math.ceil(level.pxWid / size), Math.ceil(level.pxHei / size)]
  checkSize(width, height, level.identifier)
  if (level.bgRelPath && level.__bgPos) {
    const { topLeftPx: offset, cropRect: rect, scale } = level.__bgPos
    const backdrop = { image: builder.image(file, level.bgRelPath), rect, scale }
    builder.layers.push({ name: 'Background', offset, backdrop })
  }
  const board: Uint32Array[] = []
  for (const layer of layers) {
    const { __identifier: name, __type: type } = layer
    const grid =
      type === 'Entities' ? undefined : readGrid(source, layer, `${level.identifier}, layer ${name}`)
    const look = layerLook(layer.visible, layer.__opacity, layer.__pxTotalOffsetX, layer.__pxTotalOffsetY)
    builder.layers.push({ name, ...look, grid })
    for (const entity of layer.entityInstances) addEntity(source, entity, layer.__gridSize, size)
    // Beside an IntGrid, tiles are only decoration.
    if (!grid || type !== (intGrids.length > 0 ? 'IntGrid' : 'Tiles')) continue
    if (type === 'Tiles') addCount(builder.counts.tiles, name, layer.gridTiles.length)
    if (grid.width === width && grid.height === height && grid.sheets.length > 0)
      board.push(unpackCells(grid.sheets, width * height))
  }
  const fields = fieldsOf(level)
  for (const [name, value] of fields)
    if (typeof value === 'number') addCount(builder.counts.field, name, value)
  return builder.finish({ name: level.identifier, width, height }, board, {
    orientation: 'orthogonal',
    cellSize: [size, size],
    background: level.__bgColor,
    fields: Object.fromEntries(fields),
  })
}
