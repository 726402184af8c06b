export const EMPTY_SYMBOL = '.'

const PLAIN = '123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
/** Blocks of Unicode in which every code point is a letter: accented Latin, then Han. */
const [LATIN, LATIN_SIZE, HAN] = [0x100, 0x150, 0x4e00]
const SYMBOLS = 20_000

function symbolAt(place: number): string {
  const past = place - PLAIN.length
  return PLAIN[place] ?? String.fromCodePoint(past < LATIN_SIZE ? LATIN + past : HAN + past)
}

/**
 * One symbol for each name, in all the maps of a set. It follows from the number that the editor shows, and not from
 * what the levels use, so that a script still holds when they are edited.
 */
export class SymbolTable {
  private readonly symbols = new Map<string, string>()
  private readonly taken = new Uint8Array(SYMBOLS)

  /** `number` counts from 1. If its symbol stands for another name, the next free one is given. */
  symbolFor(name: string, number: number): string {
    let symbol = this.symbols.get(name)
    if (symbol !== undefined) return symbol
    let place = this.taken.indexOf(0, Math.max(0, number - 1) % SYMBOLS)
    if (place < 0) place = this.taken.indexOf(0)
    if (place < 0) return '?'
    this.taken[place] = 1
    this.symbols.set(name, (symbol = symbolAt(place)))
    return symbol
  }

  names(): Record<string, string> {
    const named = [...this.symbols].map(([name, symbol]) => [symbol, name] as const)
    return { [EMPTY_SYMBOL]: 'empty', ...Object.fromEntries(named) }
  }
}
