// OpenSudoku's XML, read tag by tag so that a file of any size streams, and other text may follow it.
import { count } from '#core/text'
import { parseXml } from '#imports/sheet/xlsx/xml'
import { CELL, entryOfCells, entryOfText, looksLikeGrid } from './cells'
import { commentedOut, leftOut, unreadable, type Entry, type Line, type Piece, type Sink } from './entry'
import { pairedByFullness } from './record'
import { variantsOf, withVariants } from './variants'

const TOKEN = /<!--(?:(?!<!--)[^])*?-->|<(?!!--)(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>|<[^<\n]*|[^<]+/g
const HOLDS_CELLS = new RegExp(`^\\s*${CELL}{9}\\s*$|${CELL}{60}`, 'm')
const MAX_TAG_LINES = 20

/** Markup that may follow other text on its line. */
export const LATER_MARKUP = /<(\?xml|opensudoku|game)\b/i

export const opensMarkup = (text: string) => /^\s*<[?!/a-z]/i.test(text)

/** Whether what follows a line of markup is an element's text. */
export const leavesElementOpen = (text: string) =>
  /^<[a-z][^>]*(?<!\/)>/i.test(text.slice(text.lastIndexOf('<')))

/** By their names in lower case. */
function attributesOf(tag: string): [string, string | undefined][] {
  // The parser wants a closed element, and no space around an equals sign.
  const element = tag.replace(/\/?>$/, '/>').replace(/ *= *("[^"]*"|'[^']*')/g, '=$1')
  try {
    return Object.entries(parseXml(element).attributes).map(([name, value]) => [name.toLowerCase(), value])
  } catch {
    return []
  }
}

/** An export has several fields for each cell. In every version the first is its value, and the last is 0 for a given. */
function entryOfGame(place: string, data: string | undefined): Entry {
  if (data === undefined) return unreadable(place, 'The game has no data attribute')
  const fields = /^version: ?\d+\s+([^]*)/.exec(data)?.[1]!.trim().split('|').filter(Boolean)
  if (!fields) return entryOfText(place, data)
  const each = fields.length / 81
  if (!Number.isInteger(each) || each < 3)
    return unreadable(
      place,
      `The saved game has ${count(fields.length, 'field')}, which cannot make 81 cells`,
    )
  const values = fields.filter((_, at) => at % each === 0)
  return entryOfCells(
    place,
    values.map((value, cell) => (fields[(cell + 1) * each - 1] === '0' ? value : '0')),
  )
}

function entriesOfTag(tag: string, place: string): Entry[] {
  const isGame = /^<game[\s/>]/i.test(tag)
  const attributes = isGame || HOLDS_CELLS.test(tag) ? attributesOf(tag) : []
  const grids = isGame
    ? [entryOfGame(place, attributes.find(([name]) => name === 'data')?.[1])]
    : attributes.flatMap(([, value = '']) => (looksLikeGrid(value) ? entryOfText(place, value) : []))
  const entries = pairedByFullness(grids)
  return entries.map((entry) => withVariants(entry, variantsOf(attributes)))
}

/** A line of markup, with those that its last tag or comment runs on to. `readText` gets an element's cells. */
export function markupPiece(sink: Sink, readText: (line: Line) => void): Piece {
  let [seen, inComment] = [0, false]
  return {
    wantsMore(text) {
      if (seen++ > 0) return inComment ? !/<!--|-->/.test(text) : !/[<>]/.test(text) && seen < MAX_TAG_LINES
      inComment = text.lastIndexOf('<!--') > text.lastIndexOf('-->')
      return inComment || text.lastIndexOf('<') > text.lastIndexOf('>')
    },
    read(lines) {
      const whole = lines.map(({ text }) => text.replace(/<!\[CDATA\[|\]\]>/g, '')).join('\n')
      const start = lines[0]!.number
      let number = start
      for (const { 0: token, index } of whole.matchAll(TOKEN)) {
        const [place, last] = [`line ${number}`, number + token.split('\n').length - 1]
        const span = { format: 'xml', first: number, last, part: token } as const
        const isText = token[0] !== '<'
        if (number > start || (isText && (last > number || index + token.length === whole.length))) {
          const rest = whole.slice(index).split('\n')
          return rest.map((text, at) => ({ number: number + at, text }))
        }
        if (isText) {
          if (HOLDS_CELLS.test(token)) readText({ number, text: token })
        } else if (/^<!--[^]*-->$/.test(token)) {
          if (HOLDS_CELLS.test(token)) sink.note(commentedOut(number))
        } else if (token.endsWith('>'))
          for (const entry of entriesOfTag(token, place)) sink.entry(entry, span)
        else if (/^<game\b/i.test(token)) sink.entry(unreadable(place, 'The game’s tag is not closed'), span)
        else sink.note(leftOut({ number, text: token }))
        number = last
      }
      return []
    },
  }
}
