import { capitalise, compareText } from '#core/text'
import { SHAPES, type Edge, type Legend, type Shape } from '../detail'

/** How one symbol is drawn, with what its legend leaves out filled in. */
export interface Look {
  symbol: string
  name?: string
  shape: Shape
  /** Without one, the shape takes its colour from the theme. */
  color?: string
  /** What lies beneath it in the same cell. */
  under?: Look
  /** The edge of the board that it must reach. */
  exit?: Edge
}

const SHAPE_BY_NAME: [RegExp, Shape][] = [
  [/\b(player|hero|start)$/i, 'player'],
  [/\b(crate|box)$/i, 'crate'],
  [/\b(goal|target)$/i, 'goal'],
  [/\bkey$/i, 'key'],
  [/\b(door|gate)$/i, 'door'],
  [/\b(exit|finish)$/i, 'exit'],
  [/^walls?$/i, 'wall'],
  [/^(floor|empty)$/i, 'floor'],
  [/\b(water|ice|lava|grass|sand|mud)$/i, 'tile'],
]

const SHAPE_BY_SYMBOL: [RegExp, Shape][] = [
  [/[#█]/, 'wall'],
  [/[\s._0-]/, 'floor'],
  [/@/, 'player'],
  [/[1-9~=:,]/, 'tile'],
]

/** No red, which is left for a legend to single a piece out with. */
const PALETTE = [
  '#f0a63c',
  '#4c86e8',
  '#4db882',
  '#9a7ae6',
  '#e6c84f',
  '#35b0c4',
  '#dd85c0',
  '#94b84a',
  '#5f66cc',
  '#6fb6ee',
  '#b98a62',
  '#27857c',
  '#8d97ab',
]

const THEMED: readonly Shape[] = ['wall', 'floor', 'crate', 'goal', 'player', 'exit']
const LETTERED: readonly Shape[] = ['tile', 'block', 'token']

/** The legend of the rules, over the names that the source gave. */
export function withSymbolNames(ofRules: Legend = {}, symbolNames: Record<string, string> = {}): Legend {
  const names: Legend = Object.fromEntries(
    Object.entries(symbolNames).map(([symbol, name]) => [symbol, { name }]),
  )
  const entries = Object.entries(ofRules).map(([symbol, entry]) => [
    symbol,
    { ...entry, name: entry.name ?? names[symbol]?.name },
  ])
  return { ...names, ...Object.fromEntries(entries) }
}

export function lookOf(symbol: string, legend: Legend): Look {
  const under = legend[symbol]?.under
  return { ...ownLook(symbol, legend), ...(under && { under: ownLook(under, legend) }) }
}

function ownLook(symbol: string, legend: Legend): Look {
  const { name, color, exit, shape: given } = (Object.hasOwn(legend, symbol) && legend[symbol]) || {}
  const shape = given ?? guessShape(symbol, name)
  // Both cases of a letter share a colour, as a key and its door often do.
  const fallback = PALETTE[symbol.toUpperCase().codePointAt(0)! % PALETTE.length]
  const isPlain = LETTERED.includes(shape) || (!given && shape === 'floor')
  return {
    symbol,
    shape,
    name: capitalise(name ?? (isPlain ? '' : shape)) || undefined,
    color: color ?? (THEMED.includes(shape) ? undefined : fallback),
    ...(exit && { exit }),
  }
}

/** A name says more than a symbol, so an `@` that is named "Coin" is no player. */
function guessShape(symbol: string, name: string | undefined): Shape {
  const byName = SHAPE_BY_NAME.find(([words]) => words.test(name ?? ''))?.[1]
  const bySymbol = SHAPE_BY_SYMBOL.find(([symbols]) => symbols.test(symbol))?.[1]
  return byName ?? (name && bySymbol === 'player' ? undefined : bySymbol) ?? 'token'
}

/** The order of a key or a palette. */
export function byShape(a: Look, b: Look): number {
  return SHAPES.indexOf(a.shape) - SHAPES.indexOf(b.shape) || compareText(a.symbol, b.symbol)
}

/** An unnamed `.` may mean more than a space does, so it keeps its dot. */
export const isDotted = ({ symbol, name }: Look) => symbol === '.' && !name

export const isFlat = ({ shape }: Look) => shape === 'floor' || shape === 'tile'

export function describeLook({ symbol, name }: Look): string {
  return name ?? (symbol === ' ' ? 'Space' : `Symbol ${symbol}`)
}

/** Black or white, whichever has the greater WCAG contrast with `#rgb` or `#rrggbb`. */
export function inkOn(color: string): string {
  const digits = color.length === 4 ? color.replace(/\w/g, '$&$&') : color
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
    const channel = parseInt(digits.slice(1 + 2 * at, 3 + 2 * at), 16) / 255
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4)
  }, 0)
  return luminance > 0.179 ? '#000' : '#fff'
}
