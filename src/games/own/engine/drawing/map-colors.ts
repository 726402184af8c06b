import type { MapObject, MapTile } from '../maps/map'

/** What the usual words look like. The first that fits wins. */
const MATERIALS: [RegExp, string][] = [
  [/lava|fire|flame|spike|hazard|trap|enemy|bomb/, '#dd6048'],
  [/\bice|snow|cloud/, '#d5e8f2'],
  [/water|sea\b|river|ocean|sky/, '#5b9fd8'],
  [/tree|forest|bush/, '#4a8a58'],
  [/grass|plant/, '#8cbf6c'],
  [/sand|desert|beach/, '#e5cf9a'],
  [/dark dirt|mud/, '#8f6c4b'],
  [/dirt|earth|wood|crate|\bbox|ladder/, '#bb9161'],
  [/brick/, '#b9705a'],
  [/wall|solid|colli|shadow/, '#646c80'],
  [/stone|rock|castle/, '#9a9eab'],
  [/floor|ground|path|road/, '#d6ccb8'],
  [/coin|gold|\bkey|star\b|treasure|chest/, '#efb92f'],
  [/player|hero|start/, '#3b78e7'],
  [/exit|goal|finish/, '#2fae74'],
]
/** Hues this far apart never repeat, and neighbours differ most. */
const GOLDEN_ANGLE = 137.5
/** A small tileset is a puzzle's pieces, which must differ. A large one is scenery, which would turn to confetti. */
const FEW_TILES = 24

function material(name: string): string | undefined {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase()
  return MATERIALS.find(([pattern]) => pattern.test(words))?.[1]
}

function hueOf(name: string): number {
  let hue = 0
  for (let at = 0; at < name.length; at++) hue = (hue * 31 + name.charCodeAt(at) * GOLDEN_ANGLE) % 360
  return hue
}

/** A tile's colour without its image. It follows from the tile alone, so it is the same in every level. */
export function tileColor({ color, look, tileset, name, id }: MapTile): string {
  if (color) return color
  const word = tileset === undefined ? name : look
  if (word) return material(word) ?? material(look ?? '') ?? `oklch(0.72 0.09 ${hueOf(word)})`
  const [hue, shade] = [hueOf(tileset ?? ''), (id * 3) % 5]
  if (id < FEW_TILES) return `oklch(${0.64 + 0.05 * shade} 0.07 ${hue + 40 * id})`
  return `oklch(${0.58 + 0.03 * shade} 0.05 ${hue + id / 2})`
}

export function objectColor({ color, kind }: MapObject, tile: MapTile | undefined): string {
  if (kind) return color ?? material(kind) ?? `oklch(0.62 0.18 ${hueOf(kind)})`
  return tile ? tileColor(tile) : (color ?? '#8b8f9c')
}
