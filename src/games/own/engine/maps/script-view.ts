import { tileIndexOf, unpackCells } from './cells'
import { boxOf, cellStep } from './geometry'
import type { LevelMap } from './map'

/**
 * A map as a rules script is given it; docs/level-files.md describes it. Cells share their tiles, so unpack it where
 * the script runs.
 */
export function scriptView(map: LevelMap) {
  const tiles = map.tiles.map(({ id, name, fields = {} }) => ({ id, name, fields }))
  const [across, down] = cellStep(map)
  return {
    layers: map.layers.flatMap(({ name, grid }) => {
      if (!grid) return []
      const { width, height, sheets } = grid
      const all = unpackCells(sheets, width * height)
      const rowAt = (y: number) => all.subarray(y * width, (y + 1) * width)
      const cells = Array.from({ length: height }, (_, y) =>
        Array.from(rowAt(y), (cell) => (cell && tiles[tileIndexOf(cell)]) || null),
      )
      return [{ name, width, height, cells }]
    }),
    objects: map.objects.map((object) => {
      const { kind, name = '', cell, fields = {} } = object
      const [x, y, width, height] = boxOf(object)
      const area = { x: x / across, y: y / down, width: width / across, height: height / down }
      return { kind, name, layer: map.layers[object.layer]?.name, x: cell[0], y: cell[1], area, fields }
    }),
    fields: map.fields,
  }
}
