import { unwrap } from '#core/result'
import { readPlaytest } from '#imports/playtest/import'
import { sentenceText } from '#imports/reading'

/** In a test's text, " / " is a line break. */
export const open = async (text, settings?, kept?) =>
  unwrap(await readPlaytest('test.csv', text.replaceAll(' / ', '\n'), { settings, kept }))
export const read = async (text, settings?, kept?) =>
  unwrap((await open(text, settings, kept)).result)[0].playtest
export const totals = ({ levels }) =>
  levels.map(({ level, attempts, wins }) => `${level}: ${wins}/${attempts}`)
export const odd = ({ oddRows }) => oddRows.map(({ kind, rows, treatment }) => `${rows} ${kind} ${treatment}`)
export const warningsOf = ({ reading }) =>
  reading.sentences
    .filter(({ warning }) => warning)
    .map(sentenceText)
    .join('\n')

/** The rows that `make` gives for each of so many players. */
export const forPlayers = (header, players, make) =>
  [header, ...Array.from({ length: players }, (_, at) => make(`u${at}`, at)).flat()].join('\n')
