import type { LevelMap, MapTile } from './map'

/** A cell is 0 if empty. Otherwise its low four bits are flips, in Tiled's order, and the rest count `tiles` from 1. */
export const FLIP = { x: 8, y: 4, diagonal: 2, hexTurn: 1 }

export function cellFor(tileIndex: number, flips = 0): number {
  return ((tileIndex + 1) << 4) | flips
}

export function tileIndexOf(cell: number): number {
  return (cell >>> 4) - 1
}

export function tileIn(map: Pick<LevelMap, 'tiles'>, cell = 0): MapTile | undefined {
  return cell === 0 ? undefined : map.tiles[tileIndexOf(cell)]
}

/** Row by row, as runs: `16*3 0 32` is three cells of 16, an empty one and a 32. */
export function packCells(cells: Uint32Array): string {
  const runs: string[] = []
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    while (end < cells.length && cells[end] === cells[start]) end++
    runs.push(end - start > 1 ? `${cells[start]}*${end - start}` : `${cells[start]}`)
  }
  return runs.join(' ')
}

/** Where sheets overlap, the last one wins. */
export function unpackCells(sheets: readonly string[], size: number): Uint32Array {
  const cells = new Uint32Array(size)
  for (const sheet of sheets) {
    let at = 0
    for (const [, cell, length = 1] of sheet.matchAll(/(\d+)(?:\*(\d+))?/g)) {
      if (cell !== '0') cells.fill(Number(cell), at, at + Number(length))
      at += Number(length)
    }
  }
  return cells
}
