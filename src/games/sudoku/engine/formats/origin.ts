// What a file says around each of its puzzles, kept so that it can be written back in another order.
import * as z from 'zod'
import type { Item } from '#core/item'
import { jsonOrNothing } from '#core/json'
import { median } from '#core/statistics/summary'
import { cutRecords } from '#imports/json-frame'
import { cleanText } from '#imports/sheet/records'
import type { Entry } from './entry'
import { classifyLine } from './lines'
import { formatOfText } from './read'
import { tableHeadedBy } from './table'
import { SOLVER_CHATTER } from './text'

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
export function originsIn(source: string, entries: readonly Entry[]): Origin[] {
  const [format, text] = [formatOfText(source), source.replace(/^\ufeff/, '').replaceAll('\r\n', '\n')]
  if (format === 'xml') return inXml(cleanText(source))
  if (format !== 'json' || jsonOrNothing(text) === undefined)
    return inLines(cleanText(source).split('\n'), entries)
  const paths = entries.flatMap(({ place }) => {
    const [, key, at] = /^(\w*)\[(\d+)\]$/.exec(place) ?? []
    return at === undefined ? [] : [key ? [key, at] : [at]]
  })
  if (paths.length === 0) return [{ format, text: text.trim() }]
  const { frame, texts } = cutRecords(text, paths)
  return texts.map((each, at) => ({ format, text: each, ...(at === 0 && { frame }) }))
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

function inLines(lines: readonly string[], entries: readonly Entry[]): Origin[] {
  const starts = entries.map(({ place }) => Number(/\d+/.exec(place)?.[0] ?? 1) - 1)
  const isBlank = (at: number) => lines[at]!.trim() === ''
  const heads = (at: number) =>
    !/[\d.]{30}/.test(lines[at]!) && !/^\s*[#{]/.test(lines[at]!) && tableHeadedBy(lines[at]!)
  let columns: string | undefined
  /** The last line above each puzzle that is not about it, and the table that it is a row of. */
  const tops = starts.map((start, nth) => {
    const floor = nth > 0 ? starts[nth - 1]! : -1
    let at = start - 1
    while (at > floor && !heads(at) && leadsOn(lines[at]!, lines[at - 1], columns !== undefined)) at--
    const isHeaded = at > floor && heads(at)
    if (isHeaded) columns = lines[at]
    return { end: isHeaded ? at : at + 1, from: at + 1, columns }
  })

  const isComment = (at: number) => classifyLine(lines[at] ?? '', '').kind === 'comment'
  function pastComments(at: number): number {
    while (isComment(at) && !lines[at]!.startsWith('#D')) at++
    return at
  }
  let end = lines.length
  while (end > (starts.at(-1) ?? 0) + 1 && (isBlank(end - 1) || isComment(end - 1))) end--
  const followers = tops.slice(1)
  // Where a comment follows every puzzle and none precedes the first, each is about the puzzle above it.
  if (!isComment((starts[0] ?? 0) - 1) && isComment(end) && followers.every(({ from }) => isComment(from))) {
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
    const held = lines.slice(at === 0 ? from : top.from, Math.max(starts[at]! + 1, tops[at + 1]?.end ?? end))
    return {
      format: top.columns === undefined ? 'text' : 'table',
      text: held.join('\n').replace(/^( *\n)+|(\n *)+$/g, ''),
      ...(top.columns !== undefined && { columns: top.columns }),
      ...(at === 0 && header.trim() !== '' && { header }),
      ...(at === 0 && footer !== '' && { footer: `${footer}\n` }),
    }
  })
}

/** Whether a line may belong to the puzzle below it: a gap, a comment, a title or the top of a frame. */
function leadsOn(line: string, above = '', inTable: boolean): boolean {
  if (inTable) return /^\s*(#|$)/.test(line)
  const { kind } = classifyLine(line, '')
  if (kind === 'rule') return classifyLine(above, '').kind !== 'row'
  return kind === 'blank' || kind === 'comment' || (kind === 'words' && !SOLVER_CHATTER.test(line))
}

const namesGrid = (line: string, { name }: Entry) => name !== undefined && line.includes(name)
