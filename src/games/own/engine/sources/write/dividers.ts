// The reader gives whatever follows a board to that level. Some of it is about the file instead: a rule between
// levels, the heading of a section, or a closing remark. That stays where it is when the levels move.
import type { Item } from '#core/item'
import { originOf } from '../../level'
import { fieldOf, isBlank, withoutMarker } from '../text/lines'

const RULE = /^([-=*_~])\1{2,}$/
const HEADING = /^([-=*#~])\1+|^\W*(world|chapter|part|act|section|episode|zone)\s*(\d|[IVX]+\b|:)/i

const isHeading = (line: string) => HEADING.test(withoutMarker(line))

export interface Dividers {
  /** How many of a level's last lines are not its own. */
  foreign: Map<Item, number>
  /** The lines to write after each of the levels. */
  after: string[][]
}

/** `source` is one file's levels as it had them, and `items` those to write into it. */
export function dividersOf(source: readonly Item[], items: readonly Item[]): Dividers {
  const belows = source.map((item) => {
    const { text = '', boardLines: [, end] = [0, Infinity] } = originOf(item) ?? {}
    return text.split('\n').slice(end)
  })
  const tails = belows.map((below) => tailOf(below, isHeading))
  const texts = new Set(tails.slice(0, -1).map((tail) => tail.join('\n')))
  // What ends every level alike may as well move with them.
  if (source.length < 2 || (texts.size === 1 && tails[0]!.length > 0 && texts.has(tails.at(-1)!.join('\n'))))
    return { foreign: new Map(), after: [] }

  const between = tails.slice(0, -1)
  const setsNotesOff = between.some((tail, at) =>
    belows[at]!.slice(0, -tail.length || undefined).some(isBlank),
  )
  const footer = tailOf(belows.at(-1)!, (line) => !setsNotesOff || isHeading(line))
  const after = items.map(() => (texts.size === 1 && source.length > 2 ? between[0]! : []))
  const written = new Set(items)
  let above = 0
  for (const [at, tail] of between.entries()) {
    if (written.has(source[at]!)) above++
    if (tail.length > 0 && above > 0) after[above - 1] = tail
  }
  after[items.length - 1] = footer
  return { foreign: new Map([...between, footer].map((tail, at) => [source[at]!, tail.length])), after }
}

/** From the first paragraph that `opens` one and the blank line above it, unless a field follows. Or else a last rule. */
function tailOf(below: readonly string[], opens: (line: string) => boolean): string[] {
  const from = below.findIndex(
    (line, at) =>
      isBlank(line) &&
      !isBlank(below[at + 1] ?? '') &&
      opens(below[at + 1]!) &&
      below.slice(at).every((each) => isHeading(each) || !fieldOf(each)),
  )
  return from >= 0 ? below.slice(from) : below.slice(-1).filter((line) => RULE.test(line))
}
