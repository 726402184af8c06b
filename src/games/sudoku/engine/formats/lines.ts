// Lines that hold whole puzzles.
import { CELL, entryOfText, looksLikeGrid } from './cells'
import type { Entry } from './entry'
import { pairedByFullness } from './record'
import { variantsStatedIn, withVariants } from './variants'

/** A hyphen beside 81 other cells parts them from a name or a number, so it is tried as a cell only after that. */
const WITHOUT_HYPHENS = /[0-9._*xX]{81}(?![0-9._*]|[xX](?![a-z]))/.source
const WITH_HYPHENS = `(?<![-+])(?:\\+[1-9]|${CELL}){81}(?![-+0-9._*])`
export const GRID_TOKEN = new RegExp(`(?<![\\w.*])(?:${WITHOUT_HYPHENS}|${WITH_HYPHENS})`, 'g')

/** Beside a whole grid, only a long run of nothing but cells is a second one: a hash has many digits too. */
const RUN = new RegExp(`(?<![-\\w.*+])${CELL}{60,}(?![-\\w.*+])`, 'g')
const JOINED_ROWS = new RegExp(`(?<!${CELL})${CELL}{9}(?:[/,;] ?${CELL}{9}){8}(?!${CELL})`, 'g')
const LONG_WORD = /[^\s,;|"':]{30,}/g
const LONGEST_NAME = 80

/** A frame or an underline may be 81 characters long. */
const isDrawn = (run: string) => !/\d/.test(run) && !/^(\.+|x+)$/i.test(run)

export const nameFrom = (text: string) =>
  text
    .replace(/^[\s,;|#/"':–—-]+|[\s,;|"':=]+$/g, '')
    .replace(/^\*\*([^*]+?):?\*\*$/, '$1')
    .replace(/^[([]([^()[\]]*)[)\]]$/, '$1')
    .replace(/\s+/g, ' ')
    .slice(0, LONGEST_NAME)

/** What follows or precedes a puzzle on its line names it, if it is in words. */
function nameBeside(rest: string): string | undefined {
  const name = nameFrom(rest.slice(0, 200))
  const isName = /\p{L}{3}/u.test(name) && !/^[0-9a-f]{8,}\b/.test(name) && !/[,;].*[,;]|:\/\//.test(name)
  return isName ? name : undefined
}

/** The puzzles of a line that has at least one whole grid: bare, with solutions, or among other fields. */
export function puzzlesOnLine(line: string, place: string): Entry[] {
  if (line.length < 81) return []
  const text = line.replace(JOINED_ROWS, (rows) => rows.replace(/[/,; ]/g, ''))
  const whole = [...text.matchAll(GRID_TOKEN)]
  if (whole.every(([run]) => isDrawn(run))) return []
  const rest = text.replace(GRID_TOKEN, (run) => ' '.repeat(run.length))
  const runs = [...whole, ...rest.matchAll(RUN)].sort((a, b) => a.index - b.index)
  const grids = runs.flatMap(([run]) => (isDrawn(run) ? [] : entryOfText(place, run)))
  const entries = pairedByFullness(grids)
  const name = nameBeside(rest.replace(RUN, ' ').replace(/ +/g, ' '))
  return entries.map((entry, at) => ({
    ...withVariants(entry, variantsStatedIn(rest)),
    name: name && entries.length > 1 ? `${name} ${at + 1}` : name,
  }))
}

/** Runs of cells that were meant as puzzles, on a line with no whole grid. */
export function runsOnLine(text: string, place: string): Entry[] {
  const runs = text.match(LONG_WORD)?.filter((run) => looksLikeGrid(run) && !isDrawn(run)) ?? []
  return runs.map((run) => entryOfText(place, run))
}
