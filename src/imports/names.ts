import { count } from '#core/text'
import { warn, type Sentence } from './reading'
import { isBlank, keyword } from './sheet/cells'
import { quoted } from './sheet/columns'
import { idColumn } from './sheet/ids'
import { asSheet, valueCounts, type Column, type Table } from './sheet/table'

const SPREADSHEET_ERROR = /^#[A-Z/0]+[!?]$/
const UNSET = /^\((not set|other|blank|unknown)\)$/i

/** The players or levels of a column, numbered in the order of their first rows. */
export interface Names {
  /** Each in its commonest spelling. */
  names: string[]
  /** For each row, the number of its name, or -1 without one. */
  ofRow: Int32Array
  /** How many spellings count as another, and the first of them. */
  respelled?: { spellings: number; text: string; as: string; line: number }
}

/** Names that differ only in letter case or width are one. */
export function namesIn(table: Table, column: Column): Names {
  const { read } = idColumn(asSheet(table, column), 0)
  const counts = valueCounts(column)
  const numbers = new Map<string, number>()
  const spellings = new Map<string, { text: string; number: number; uses: number; code: number }>()
  const numberOfValue = Int32Array.from(column.values, (cell, code) => {
    const text = isBlank(cell) || SPREADSHEET_ERROR.test(cell) || UNSET.test(cell) ? undefined : read(cell)
    if (text === undefined) return -1
    let spelling = spellings.get(text)
    if (!spelling) {
      const plain = /[^a-z\d_-]/.test(text) ? keyword(text) : text
      spelling = { text, number: numbers.get(plain) ?? numbers.size, uses: 0, code }
      numbers.set(plain, spelling.number)
      spellings.set(text, spelling)
    }
    spelling.uses += counts[code]!
    return spelling.number
  })
  const usual: { text: string; uses: number }[] = []
  for (const spelling of spellings.values()) {
    if (spelling.uses > (usual[spelling.number]?.uses ?? -1)) usual[spelling.number] = spelling
  }
  const names = usual.map(({ text }) => text)
  const others = [...spellings.values()].filter(({ text, number }) => text !== names[number])
  const [first] = others
  return {
    names,
    ofRow: column.codes.map((code) => numberOfValue[code]!),
    respelled: first && {
      spellings: others.length,
      text: first.text,
      as: names[first.number]!,
      line: table.lines[column.codes.indexOf(first.code)]!,
    },
  }
}

/** A reading is printed and stored, so it quotes a level's id and never a person's. */
export function respellingSentences({ respelled }: Names, noun: string): Sentence[] {
  if (!respelled) return []
  const { spellings, text, as, line } = respelled
  const ids = count(spellings, `${noun} id is`, `${noun} ids are`)
  return noun === 'level'
    ? [warn`${ids} spelled in another way: ${quoted(text)} counts as ${quoted(as)}.`]
    : [warn`${ids} spelled in another way, as on line ${String(line)}. Letter case does not tell two apart.`]
}
