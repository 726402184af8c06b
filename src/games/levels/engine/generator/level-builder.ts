import type { Blueprint } from '../build'
import type { Cell } from '../pack'
import { cellsOf, type Floorplan } from './floorplan'

/** `passage` is floor that must stay walkable: a patrol may cross it, but nothing may be put on it. */
type Use = 'wall' | 'floor' | 'passage' | 'taken'

export function stepFrom(cell: Cell, step: Cell, times = 1): Cell {
  return { x: cell.x + step.x * times, y: cell.y + step.y * times }
}

export function stepsBetween(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
}

/** A level under construction: what each cell is used for, and what has been put on it. */
export class LevelBuilder {
  readonly boxes: Blueprint['boxes'] = []
  readonly guards: Blueprint['guards'] = []
  readonly tunnels: Blueprint['tunnels'] = []
  private readonly uses: Use[]

  constructor(private readonly plan: Floorplan) {
    this.uses = Array<Use>(plan.width * plan.height).fill('wall')
    for (const room of plan.rooms) this.mark('floor', ...cellsOf(room))
  }

  use({ x, y }: Cell): Use | undefined {
    const { width, height } = this.plan
    return x >= 0 && y >= 0 && x < width && y < height ? this.uses[y * width + x] : undefined
  }

  mark(use: Use, ...cells: Cell[]): void {
    for (const { x, y } of cells) this.uses[y * this.plan.width + x] = use
  }

  /** Keeps those of the cells that are still bare floor walkable. */
  keepClear(...cells: Cell[]): void {
    this.mark('passage', ...this.bare(cells))
  }

  bare(cells: Cell[]): Cell[] {
    return cells.filter((cell) => this.use(cell) === 'floor')
  }

  isWalkable(cell: Cell): boolean {
    return this.use(cell) === 'floor' || this.use(cell) === 'passage'
  }

  addBox(box: Blueprint['boxes'][number]): void {
    this.mark('taken', box)
    this.boxes.push(box)
  }

  addGuard(guard: Blueprint['guards'][number]): void {
    this.mark('taken', ...guard.route)
    this.guards.push(guard)
  }

  walls(): Cell[] {
    return cellsOf({ x: 0, y: 0, ...this.plan }).filter((cell) => this.use(cell) === 'wall')
  }
}
