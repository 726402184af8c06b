import type { Problem } from '#core/result'
import { count } from '#core/text'
import type { Level, Origin } from '../../level'
import { cellFor, tileIndexOf } from '../../maps/cells'
import type { Geometry } from '../../maps/geometry'
import { MAP_LIMITS } from '../../maps/limits'
import type { LevelMap, MapLayer, MapObject, MapTile } from '../../maps/map'
import { addCount, noCounts, type Counts } from './counts'
import type { MapFiles } from './files'
import type { ImageTable } from './images'
import { refuse } from './refusal'
import { EMPTY_SYMBOL, type SymbolTable } from './symbols'

/** What the maps that are read together share. */
export interface MapSet {
  files: MapFiles
  images: ImageTable
  symbols: SymbolTable
  faults: Problem[]
  cells: { kept: number; scratch: number }
}

/** A level whose metrics have no ids yet, as those depend on the other levels. */
export interface BuiltMap {
  content: Level & { map: LevelMap }
  counts: Counts
}

export type ReadMap = BuiltMap & { id: string; origin: Origin }

export function checkSize(width: number, height: number, place?: string): void {
  const { side, layerCells } = MAP_LIMITS
  if (width * height <= layerCells && Math.max(width, height) <= side) return
  const limit = `${count(layerCells, 'cell')}, and ${side.toLocaleString('en-US')} a side`
  refuse({ place, cause: `${width} × ${height} cells is over the limit of ${limit}`, fix: 'Split the map.' })
}

/** Gathers one level in the form that both editors' files are read into, and holds it to the limits. */
export class MapBuilder {
  readonly set: MapSet
  readonly counts = noCounts()
  readonly layers: MapLayer[] = []
  private readonly objects: MapObject[] = []
  private readonly tiles: MapTile[] = []
  private readonly symbolNumbers: number[] = []
  private readonly tileIndexes = new Map<string | number, number>()
  private readonly images: LevelMap['images'] = []
  private readonly cells = { kept: 0, scratch: 0 }

  constructor(set: MapSet) {
    this.set = set
  }

  /** Room for cells that the map will keep. It is refused before any data is unpacked. */
  newGrid(width: number, height: number, place?: string): Uint32Array {
    this.allow('kept', width, height, place)
    return new Uint32Array(width * height)
  }

  /** Room for cells as a file states them, on their way to a grid. */
  scratchGrid(width: number, height: number, place: string): Uint32Array {
    this.allow('scratch', width, height, place)
    return new Uint32Array(width * height)
  }

  private allow(use: 'kept' | 'scratch', width: number, height: number, place?: string): void {
    checkSize(width, height, place)
    this.cells[use] += width * height
    if (this.cells[use] > MAP_LIMITS.mapCells) {
      const cause = `The layers together are over the limit of ${count(MAP_LIMITS.mapCells, 'cell')}`
      refuse({ place, cause, fix: 'Split the map.' })
    }
    this.spend(use, width * height)
  }

  private spend(use: 'kept' | 'scratch', cells: number): void {
    this.set.cells[use] += cells
    if (this.set.cells[use] <= MAP_LIMITS.setCells) return
    const cause = `The maps together are over the limit of ${count(MAP_LIMITS.setCells, 'cell')}`
    refuse({ cause, fix: 'Bring fewer at a time.' })
  }

  /** The cell that holds a tile. Each key is described once. `symbolNumber` is for `SymbolTable`. */
  cell(key: string | number, symbolNumber: number, describe: () => MapTile): number {
    let index = this.tileIndexes.get(key)
    if (index === undefined) {
      if (this.tiles.length >= MAP_LIMITS.tiles)
        refuse({ cause: `The map uses more than ${count(MAP_LIMITS.tiles, 'different tile')}` })
      index = this.tiles.push(describe()) - 1
      this.symbolNumbers.push(symbolNumber)
      this.tileIndexes.set(key, index)
    }
    return cellFor(index)
  }

  image(from: string, reference: string, transparent?: string): number {
    const id = this.set.images.idFor(from, reference)
    const index = this.images.findIndex((image) => image.id === id && image.transparent === transparent)
    return index < 0 ? this.images.push({ id, transparent }) - 1 : index
  }

  /** Puts an object on the layer that was added last. */
  addObject(object: Omit<MapObject, 'layer'>): void {
    if (this.objects.push({ ...object, layer: this.layers.length - 1 }) > MAP_LIMITS.objects)
      refuse({ cause: `The map has more than ${count(MAP_LIMITS.objects, 'object')}`, fix: 'Split the map.' })
    addCount(this.counts.objects, object.kind)
  }

  /** `board` is the grids that give the rows their symbols, from the bottom up. */
  finish(
    { name, width, height }: Pick<Level, 'name' | 'width' | 'height'>,
    board: readonly Uint32Array[],
    rest: Geometry & Pick<LevelMap, 'background' | 'fields'>,
  ): BuiltMap {
    checkSize(width, height)
    if (board.length === 0) this.spend('kept', width * height)
    const symbols: string[] = []
    const symbolAt = (at: number) => {
      let cell = 0
      for (let layer = board.length - 1; layer >= 0 && !cell; layer--) cell = board[layer]![at]!
      if (!cell) return EMPTY_SYMBOL
      const index = tileIndexOf(cell)
      symbols[index] ??= this.set.symbols.symbolFor(this.tiles[index]!.name, this.symbolNumbers[index]!)
      return symbols[index]
    }
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => symbolAt(y * width + x)).join(''),
    )
    const { images, tiles, layers, objects, counts } = this
    return {
      content: { name, rows, width, height, map: { ...rest, images, tiles, layers, objects } },
      counts,
    }
  }
}

/** Leaves out what is usual, to keep a stored map short. */
export function layerLook(visible: boolean, opacity: number, x: number, y: number): Omit<MapLayer, 'name'> {
  return {
    ...(!visible && { hidden: true }),
    ...(opacity < 1 && { opacity }),
    ...((x || y) && { offset: [x, y] }),
  }
}

export function fieldsIfAny(entries: Iterable<readonly [string, unknown]>): MapObject['fields'] {
  const all = [...entries]
  return all.length > 0 ? Object.fromEntries(all) : undefined
}
