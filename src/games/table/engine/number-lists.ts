const NUMBER = String.raw`-?\d+(?:\.\d+)?`
const BRACKETED = new RegExp(String.raw`^[[{] ?(${NUMBER}([,;| ] ?${NUMBER})*)? ?[\]}]$`)
const PARTED = new RegExp(String.raw`^\(?${NUMBER}(( ?[,;|] ?| )${NUMBER})+[,;|]?\)?$`)
const MAX_CELL_LENGTH = 2000

/** Whether cells hold lists of numbers, such as `1;2`, `[1,2]` or `101,102`, rather than one number each. */
export function holdsLists(cells: readonly string[], isNumber: (cell: string) => boolean): boolean {
  // An item and its amount, such as 1001:10, is no time.
  if (cells.every((cell) => /^\d{3,}:\d+$/.test(cell))) return true
  const parted = cells.filter(
    (cell) => cell.length < MAX_CELL_LENGTH && (PARTED.test(cell) || BRACKETED.test(cell)),
  )
  if (parted.length === 0) return false
  // One such cell among many numbers is a slip of the hand, which makes its row invalid.
  const plain = parted.filter((cell) => !isNumber(cell)).length
  return plain > 1 || plain >= 0.2 * cells.length || hasLikeParts(cells)
}

/** The groups of a real number are unrelated to one another, whereas a list draws its parts from one stock. */
function hasLikeParts(cells: readonly string[]): boolean {
  const lists = cells.map((cell) => cell.split(/[, ]/))
  const width = lists[0]![0]!.length
  const isAlike = (part: string) => part.length === width && /^[1-9]\d+$/.test(part)
  if (!lists.every((parts) => parts.every(isAlike))) return false
  const tails = lists.flatMap((parts) => parts.slice(1))
  if (tails.every((tail) => Number(tail) % 50 === 0)) return false

  const stock = [...new Set(lists.flat())].map(Number).sort((a, b) => a - b)
  const isNarrow = stock.at(-1)! - stock[0]! < 10 ** (width - 1)
  if (width < 3) return isNarrow && tails.length > 1
  const heads = new Set(lists.map(([head]) => head))
  const recurs = 3 * tails.filter((tail) => heads.has(tail)).length >= tails.length && stock.length < 100
  // As numbers, these would lie a thousand times apart, with nothing between.
  const lengths = new Set(lists.map((parts) => parts.length))
  const rises = lists.every((parts) => parts.every((part, at) => at === 0 || part >= parts[at - 1]!))
  return isNarrow || recurs || (lengths.size > 1 && tails.length > 1 && rises) || lengths.size > 2
}

/** In a file parted by commas, `"1,3"` may be a pair or a decimal. A pair is in rising order, and its parts recur. */
export function pairsLikelihood(cells: readonly string[]): 'likely' | 'possible' | undefined {
  if (!cells.every((cell) => /^[1-9]\d?(,[1-9]\d?)?$/.test(cell))) return undefined
  const lists = cells.map((cell) => cell.split(',').map(Number))
  const pairs = lists.filter((parts) => parts.length === 2)
  const areFractions = pairs.every(([, tail]) => [5, 25, 75].includes(tail!))
  if (pairs.length < 2 || areFractions || pairs.some(([head, tail]) => head! >= tail!)) return undefined
  const heads = new Set(lists.map(([head]) => head))
  return pairs.length > 2 && 3 * pairs.filter(([, tail]) => heads.has(tail)).length >= pairs.length
    ? 'likely'
    : 'possible'
}
