import { isJsonObject, sameJson } from '#core/json'
import { headerWords } from '#imports/sheet/columns'
import { boardsIn, isBoardKey, isRecord } from './board'
import { EACH, entriesOf, makePath, valueAt, type Path } from './path'

/** A path with some of the values at it. */
interface Candidate {
  path: Path
  nodes: unknown[]
}

const LEVELS_KEY =
  /\b(levels|stages|puzzles|maps|missions|boards|mazes|challenges|(level|stage|puzzle) (list|data))$/
const MORE_LEVELS_KEY = /^(tutorials?|bonus|secrets?|extras?)$/
/** Lists within one level, whose entries may have grids of their own. */
const PARTS_KEY =
  /\b(layers|floors|pieces|shapes|blocks|solutions|hints|frames|tests|examples|steps|tilesets)$/
const MAX_DEPTH = 7
/** A list is judged by so many of its entries, and an object by so many of its fields. */
const SAMPLE = 12
const MAX_FIELDS = 50

const wordsOf = (step: Path[number] | undefined) => (typeof step === 'string' ? headerWords(step) : '')

interface GuessedLists {
  /** The paths of the lists that could be the levels, the likeliest first. */
  choices: string[]
  /** Those whose entries have boards, in the document's order. */
  withBoards: string[]
}

export function guessLists(documents: readonly unknown[]): GuessedLists {
  const sample = spreadOver(documents)
  const candidates = [{ path: [], nodes: sample }, ...listsUnder(sample, [])]
    .filter(({ nodes }) => 2 * nodes.filter(isRecord).length > nodes.length)
    .map((candidate) => ({ ...candidate, merits: meritsOf(candidate, documents.length) }))
  const listPath = ({ path }: Candidate) => {
    if (path.length === 1) return sample.every(Array.isArray) ? '' : makePath(path)
    return makePath(path.at(-2) === EACH ? path : path.slice(0, -1))
  }
  const weights = ({ merits }: (typeof candidates)[number]) => Object.values(merits).map(Number)
  const ranked = candidates.toSorted(
    (a, b) =>
      weights(b)
        .map((merit, at) => merit - weights(a)[at]!)
        .find(Boolean) ?? 0,
  )
  const [best] = ranked
  const withBoards = candidates.filter(({ merits }) => merits.hasBoards && merits.isNoWorld)
  const together = withBoards.filter((other) => other === best || (best && goesWith(other, best)))
  const joined = together.length > 1 && withBoards.includes(best!) ? [together.map(listPath).join(', ')] : []
  return { choices: [...new Set([...joined, ...ranked.map(listPath)])], withBoards: withBoards.map(listPath) }
}

/** Lists side by side, such as `easy` and `hard`, are one set. Beside `levels`, a list must say that it holds more. */
function goesWith({ path, nodes }: Candidate, best: Candidate): boolean {
  const [key, bestKey] = [path.at(-2), best.path.at(-2)]
  const isBeside =
    typeof key === 'string' &&
    typeof bestKey === 'string' &&
    sameJson(path.slice(0, -2), best.path.slice(0, -2))
  const boardPathOf = ([first]: readonly unknown[]) => ownBoards(first)[0]?.path
  if (!isBeside || !sameJson(boardPathOf(nodes), boardPathOf(best.nodes))) return false
  return (
    [LEVELS_KEY, MORE_LEVELS_KEY].some((words) => words.test(wordsOf(key))) ||
    !LEVELS_KEY.test(wordsOf(bestKey))
  )
}

/** What speaks for a candidate, the weightiest first. The empty path stands for a level in each file. */
function meritsOf({ path, nodes }: Candidate, fileCount: number) {
  const most = (test: (node: unknown) => boolean) => 2 * nodes.filter(test).length > nodes.length
  const key = wordsOf(path.findLast((step) => step !== EACH))
  const isPart = path.some((step) => PARTS_KEY.test(wordsOf(step)))
  const boards = new Map(nodes.map((node) => [node, isPart ? [] : ownBoards(node)]))
  const hasBoards = most((node) => boards.get(node)!.length > 0)
  return {
    isNoWorld: !most((node) => typeof valueAt(node, ['levels']) === 'object'),
    isLevelsOrHasBoards: key === 'levels' || hasBoards,
    hasBoards,
    isNamed: LEVELS_KEY.test(key),
    hasPlainBoards: most((node) =>
      boards.get(node)!.some((board) => board.isNamed && board.path.length === 1),
    ),
    isOneOfManyFiles:
      path.length === 0 &&
      fileCount > 1 &&
      most((node) => entriesOf(node).some(([, value]) => typeof value !== 'object')),
    isList: path.length > 0,
    shallowness: -path.length,
    size: nodes.length,
  }
}

/** A board further down, in a list or among keyed levels, belongs to an entry there. */
function ownBoards(node: unknown) {
  const staysWithin = (step: Path[number], at: number, path: Path) =>
    typeof step === 'number' ? PARTS_KEY.test(wordsOf(path[at - 1])) : !LEVELS_KEY.test(wordsOf(step))
  return boardsIn(node).filter(({ path }) => path.every(staysWithin))
}

/** Every list, and every object of like entries, at any depth below these nodes. */
function listsUnder(nodes: readonly unknown[], path: Path): Candidate[] {
  if (path.length >= MAX_DEPTH) return []
  const isNamed = LEVELS_KEY.test(wordsOf(path.at(-1)))
  const entries = nodes.flatMap((node) =>
    spreadOver(Array.isArray(node) ? (isRecord(node) && !isNamed ? [] : node) : keyedEntries(node, isNamed)),
  )
  const fields = new Map<string, unknown[]>()
  for (const node of nodes.filter(isJsonObject)) {
    for (const [key, value] of Object.entries(node).slice(0, MAX_FIELDS)) {
      if (typeof value === 'object') fields.set(key, [...(fields.get(key) ?? []), value])
    }
  }
  const each = [...path, EACH]
  return [
    ...(entries.length > 0 ? [{ path: each, nodes: entries }, ...listsUnder(spreadOver(entries), each)] : []),
    ...[...fields].flatMap(([key, values]) => listsUnder(values, [...path, key])),
  ]
}

/** The entries of an object that is a list by another name: its keys are ids, and its entries are alike. */
function keyedEntries(node: unknown, isNamed: boolean): unknown[] {
  if (!isJsonObject(node)) return []
  const entries = Object.entries(node).filter(([, value]) => typeof value === 'object' || isRecord(value))
  const values = entries.map(([, value]) => value)
  if (isNamed) return values
  if (2 * entries.length <= Object.keys(node).length) return []
  if (entries.every(([key]) => /\d/.test(key))) return values
  if (entries.length < 2 || entries.some(([key]) => isBoardKey(key) || LEVELS_KEY.test(wordsOf(key))))
    return []
  const [first = [], ...rest] = spreadOver(values).map((value) =>
    isJsonObject(value) ? Object.keys(value).slice(0, MAX_FIELDS) : [typeof value],
  )
  return first.some((key) => rest.every((keys) => keys.includes(key))) ? values : []
}

function spreadOver<T>(values: readonly T[]): T[] {
  const size = Math.min(SAMPLE, values.length)
  return Array.from({ length: size }, (_, at) => values[Math.floor((at * values.length) / size)]!)
}
