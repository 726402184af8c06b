import { isJsonObject } from '#core/json'

export type Parts = [name: string, cell: string][]

const PAIR = /^\s*([\p{L}_][\p{L}\d_ .-]{0,39}?)\s*[=:]\s*(.*?)\s*$/u
const MAX_DEPTH = 4

/** The named parts of a packed cell. `how` is `json`, `pairs`, `number` or a separator. */
export function unpackCell(cell: string, how: string): Parts {
  if (cell === '') return []
  if (how === 'json') return jsonParts(cell)
  if (how === 'pairs') return pairParts(cell)
  if (how === 'number') return numberParts(cell)
  return cell.split(how).map((part, at) => [String(at + 1), part.trim()])
}

function jsonParts(cell: string): Parts {
  const flatten = (value: unknown, path: string[]): Parts =>
    isJsonObject(value) && path.length < MAX_DEPTH
      ? Object.entries(value).flatMap(([key, inner]) => flatten(inner, [...path, key]))
      : [
          [
            path.join('.'),
            typeof value === 'string' ? value.trim() : value === null ? '' : JSON.stringify(value),
          ],
        ]
  try {
    return cell[0] === '{' ? flatten(JSON.parse(cell), []) : []
  } catch {
    return []
  }
}

/** `level=3;mode=hard`, or `{level: 3, mode: 'hard'}`. */
function pairParts(cell: string): Parts {
  const pairs = cell.replace(/^\{|\}$|["']/g, '').split(/[;&,|]/)
  const matches = pairs.filter((pair) => pair.trim() !== '').map((pair) => PAIR.exec(pair))
  return matches.includes(null) ? [] : matches.map((match) => [match![1]!, match![2]!])
}

/** `level_3_start` is the number 3 and the words `level start`. */
function numberParts(cell: string): Parts {
  const [number = ''] = /\d+(?:[-._]\d+)*/.exec(cell) ?? []
  const words = cell.replace(number, number && ' ').replace(/[\s_:/.-]+/g, ' ')
  return [
    ['words', words.trim()],
    ['number', number],
  ]
}

/** How a column's cells are packed, if they plainly are: most hold named parts. */
export function packingOf(cells: readonly string[]): string | undefined {
  const mostly = (test: (cell: string) => boolean) => cells.filter(test).length > 0.8 * cells.length
  if (mostly((cell) => cell === '{}' || jsonParts(cell).length > 0)) return 'json'
  return mostly((cell) => /=|^\{/.test(cell) && pairParts(cell).length > 0) ? 'pairs' : undefined
}
