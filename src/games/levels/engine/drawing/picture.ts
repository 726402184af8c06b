/** What the board draws. It is plain data: whoever knows the rules works it out. */

export interface Cell {
  x: number
  y: number
}

export type Shape = 'wall' | 'glass' | 'smoke' | 'box' | 'exit' | 'rift' | 'enemy' | 'marker'

export interface Look {
  shape: Shape
  /** It hides what lies behind it, which its shape alone does not say. */
  opaque?: boolean
  /** It watches, although it is not an enemy. */
  watches?: boolean
  /** A box that moves in only one way. */
  only?: 'push' | 'pull'
}

export interface Piece extends Cell {
  /** Stays the same while the piece moves, so that it glides. */
  id: string
  look: Look
  /** What it is, in a few words. */
  name: string
  /** The only time at which it exists. */
  moment?: number
  /** Drawn faintly: it is not there at the time shown. */
  absent?: boolean
}

export interface Position {
  width: number
  height: number
  pieces: readonly Piece[]
  player?: Cell
}

export interface Route {
  id: string
  cells: readonly Cell[]
  loops: boolean
}

export interface Link {
  id: string
  from: Cell
  to: Cell
  /** When the player arrives. */
  time: number
}

export interface Footstep extends Cell {
  /** It was reached by a jump through time, not on foot. */
  jump?: boolean
}

export interface Self extends Cell {
  /** The number of actions taken to get there. */
  step: number
}

export interface Marks {
  start?: Cell
  routes?: readonly Route[]
  links?: readonly Link[]
  watched?: readonly Cell[]
  reachable?: readonly Cell[]
  path?: readonly Footstep[]
  /** How many actions of the path are already taken. All of them by default. */
  walked?: number
  /** Where the path will have put the pieces that it moves. */
  shifted?: readonly Piece[]
  /** The player at the time shown, on other passes through it. */
  selves?: readonly Self[]
  /** Where the player was at the earlier time that the watchers see. */
  echoes?: readonly Cell[]
  /** From a watcher to the cell in which it saw the player. */
  sighting?: { from: Cell; to: Cell }
  /** Cells at fault. */
  faults?: readonly Cell[]
  /** Cells to look at, such as the one that a suggestion changes. */
  highlighted?: readonly Cell[]
}

const SHAPE_NAMES: Record<Shape, string> = {
  wall: 'Wall',
  glass: 'Window',
  smoke: 'Smoke',
  box: 'Box',
  exit: 'Exit',
  rift: 'Rift',
  enemy: 'Enemy',
  marker: 'Marker',
}

export function describeLook({ shape, opaque, watches, only }: Look): string {
  const name = shape === 'box' && opaque ? 'Solid box' : SHAPE_NAMES[shape]
  return `${name}${only ? `, ${only} only` : ''}${watches ? ' that watches' : ''}`
}

const FLAT_SHAPES: readonly Shape[] = ['exit', 'rift', 'smoke', 'marker']

/** Others can stand on it, so it is drawn beneath them. */
export function liesFlat({ look }: Piece): boolean {
  return FLAT_SHAPES.includes(look.shape)
}

/** What a click on this cell would meet, the topmost first. */
export function piecesIn({ pieces }: Position, { x, y }: Cell): Piece[] {
  const depth = (piece: Piece) => (piece.absent ? 2 : Number(liesFlat(piece)))
  return pieces.filter((piece) => piece.x === x && piece.y === y).sort((a, b) => depth(a) - depth(b))
}
