import type { Cell, Pack } from '../pack'

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a !== undefined && a.x === b?.x && a.y === b.y
}

export function stepsApart(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
}

export function isOnBoard(pack: Pack, { x, y }: Cell): boolean {
  const { width, height } = pack.level.map
  return x >= 0 && y >= 0 && x < width && y < height
}

/** Keeps whatever else the cell holds, such as a time. */
export function shifted<T extends Cell>(cell: T, dx: number, dy: number): T {
  return { ...cell, x: cell.x + dx, y: cell.y + dy }
}

/** The cells after `from` up to `to`, each beside the last, so that a quick stroke leaves no gaps. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [columns, rows] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)]
  const cells: Cell[] = []
  for (let [across, down] = [0, 0]; across < columns || down < rows;) {
    if ((2 * across + 1) * rows < (2 * down + 1) * columns) across++
    else down++
    cells.push({ x: from.x + across * Math.sign(to.x - from.x), y: from.y + down * Math.sign(to.y - from.y) })
  }
  return cells
}

/** The border of the rectangle with these corners, or all of it. */
export function cellsOfRectangle(a: Cell, b: Cell, filled: boolean): Cell[] {
  const cells: Cell[] = []
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
      if (filled || x === a.x || x === b.x || y === a.y || y === b.y) cells.push({ x, y })
    }
  }
  return cells
}
