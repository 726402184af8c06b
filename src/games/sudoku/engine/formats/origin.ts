// What a file says around each of its puzzles, kept so that it can be written back in another order.
import * as z from 'zod'
import type { Item } from '#core/item'
import { jsonOrNothing } from '#core/json'
import { median } from '#core/statistics/summary'
import { cutRecords } from '#imports/json-frame'
import { cleanText } from '#imports/sheet/records'
import type { Entry, Span } from './entry'
import { isComment, SOLVER_CHATTER } from './pieces'
import type { ParsedPuzzles } from './read'
import { isRule, rowOf } from './rows'
import { opensMarkup } from './xml'

/** It is an item's `source`. */
const originSchema = z.looseObject({
  format: z.enum(['text', 'table', 'xml', 'json']),
  file: z.string().optional(),
  /** The puzzle as it stood there, with its comments. */
  text: z.string(),
  /** For a table, the line that names its columns. */
  columns: z.string().optional(),
  /** What stood above the file's puzzles and below them, or the JSON around them. Its first puzzle keeps these. */
  header: z.string().optional(),
  footer: z.string().optional(),
  frame: z.string().optional(),
})

export type Origin = z.infer<typeof originSchema>

export function originOf({ source }: Pick<Item, 'source'>): Origin | undefined {
  return originSchema.safeParse(source).data
}

export const aroundOf = ({ header, footer, frame }: Partial<Origin> = {}) => ({ header, footer, frame })

/** An origin for each entry that was read from this text. */
export function originsIn(source: string, { entries, spans }: ParsedPuzzles): Origin[] {
  const text = cleanText(source)
  const isAll = (kind: Span['format']) => spans.every(({ format }) => format === kind)
  const whole = isAll('xml') && opensMarkup(text) ? inXml(text) : isAll('json') ? inJson(source, spans) : []
  return whole.length === entries.length ? whole : inLines(text.split('\n'), entries, spans)
}

/** For a file that is one value. Its frame is kept if the puzzles lie in one list, where any order makes sense. */
function inJson(source: string, spans: readonly Span[]): Origin[] {
  const text = source.replace(/^\ufeff/, '').replaceAll('\r\n', '\n')
  if (jsonOrNothing(text) === undefined) return []
  const paths = spans.map(({ path = [] }) => path)
  const list = (path: Span['path'] = []) =>
    typeof path.at(-1) === 'number' && JSON.stringify(path.slice(0, -1))
  const isOneList = paths.every(
    (path, at) => list(path) && list(path) === list(paths[0]) && path !== paths[at - 1],
  )
  if (!isOneList) return spans.map(({ part = text.trim() }) => ({ format: 'json', text: part }))
  const steps = paths.map((path) => path.map(String))
  const { frame, texts } = cutRecords(text, steps)
  return texts.map((each, at) => ({ format: 'json', text: each, ...(at === 0 && { frame }) }))
}

function inXml(text: string): Origin[] {
  const games = [...text.matchAll(/<!--[^]*?(-->|$)|<game\b[^<>]*>(\s*<\/game>)?([ \t]*<!--.*?-->)?/gi)]
    .filter(([tag]) => !tag.startsWith('<!'))
    .map(({ 0: tag, index }) => ({ from: index, to: index + tag.length }))
  const start = text.slice(0, games[0]?.from).trimEnd().length
  return games.map(({ from, to }, at) => {
    const above = text.slice(games[at - 1]?.to ?? start, from)
    // The tags of folders cannot move with a game, but its comments can.
    const lead = /^\s*$/.test(above.replace(/<!--[^]*?-->/g, '')) ? above : /\s*$/.exec(above)![0]
    const around = at === 0 && { header: text.slice(0, start), footer: text.slice(games.at(-1)!.to) }
    return { format: 'xml', text: lead + text.slice(from, to), ...around }
  })
}

function inLines(all: readonly string[], entries: readonly Entry[], spans: readonly Span[]): Origin[] {
  // Lines that several puzzles share, and markup, can move with none of them.
  const lines = all.map((line) => (opensMarkup(line) ? '' : line))
  spans.forEach(({ first, last, part }, at) => {
    if (part !== undefined && last !== spans[at - 1]?.last) lines.fill('', first - 1, last)
  })
  const starts = spans.map(({ first }) => first - 1)
  const isBlank = (at: number) => lines[at]!.trim() === ''
  /** Where each puzzle's own lines start, and where those of the one above end. A table's header lies between. */
  const tops = spans.map(({ first, columns }, nth) => {
    const floor = (spans[nth - 1]?.last ?? 0) - 1
    const heads = (at: number) => at > floor && lines[at] === columns
    let at = first - 2
    while (at > floor && !heads(at) && leadsOn(lines[at]!, lines[at - 1], columns !== undefined)) at--
    return { end: heads(at) ? at : at + 1, from: at + 1 }
  })

  const hasComment = (at: number) => isComment(lines[at] ?? '')
  function pastComments(at: number): number {
    while (hasComment(at) && !lines[at]!.startsWith('#D')) at++
    return at
  }
  let end = lines.length
  while (end > (spans.at(-1)?.last ?? 1) && (isBlank(end - 1) || hasComment(end - 1))) end--
  const followers = tops.slice(1)
  // Where a comment follows every puzzle and none precedes the first, each is about the puzzle above it.
  if (
    !hasComment((starts[0] ?? 0) - 1) &&
    hasComment(end) &&
    followers.every(({ from }) => hasComment(from))
  ) {
    for (const top of followers) top.from = top.end = pastComments(top.from)
    end = pastComments(end)
  }
  const footer = lines.slice(end).join('\n').trimEnd()

  // The first puzzle's own comments are as many as the others have, and the rest is the file's header.
  const first = starts[0] ?? 0
  const leads = tops
    .slice(1)
    .map(({ from }, at) => lines.slice(from, starts[at + 1]).filter((line) => line.trim()))
  let own = leads.length > 0 ? Math.round(median(leads.map(({ length }) => length))) : first
  let from = first
  while (from > tops[0]!.from && (own > 0 || namesGrid(lines[from - 1]!, entries[0]!)))
    own -= Number(!isBlank(--from))
  const header = lines
    .slice(0, from)
    .map((line) => `${line}\n`)
    .join('')

  return tops.map((top, at) => {
    const { part } = spans[at]!
    const columns = part === undefined ? spans[at]!.columns : undefined
    const held = lines.slice(at === 0 ? from : top.from, Math.max(starts[at]! + 1, tops[at + 1]?.end ?? end))
    return {
      format: columns === undefined ? 'text' : 'table',
      text: part ?? held.join('\n').replace(/^( *\n)+|(\n *)+$/g, ''),
      ...(columns !== undefined && { columns }),
      ...(at === 0 && header.trim() !== '' && { header }),
      ...(at === 0 && footer !== '' && { footer: `${footer}\n` }),
    }
  })
}

/** Whether a line may belong to the puzzle below it: a gap, a comment, a title or the top of a frame. */
function leadsOn(line: string, above = '', inTable: boolean): boolean {
  if (inTable) return /^\s*(#|$)/.test(line)
  if (isRule(line.trim())) return !rowOf(above)
  const isCells = rowOf(line) !== undefined || /[\d.]{30}|^\[/.test(line)
  return line.trim() === '' || isComment(line) || !(isCells || SOLVER_CHATTER.test(line))
}

const namesGrid = (line: string, { name }: Entry) => name !== undefined && line.includes(name)
