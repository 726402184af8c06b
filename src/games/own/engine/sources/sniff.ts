import { decodeText } from '#core/text'

/** So much of a file's start tells what it is. */
export const SNIFFED_BYTES = 4096

export const startOf = (bytes: Uint8Array) => decodeText(bytes.subarray(0, SNIFFED_BYTES))

const LEVEL_FILE = /\.(xsb|sok|lvl|json|ldtkl?|tm[xj]|world)$/i
const OTHER_FILE = /\.(csv|tsv|tab|xlsx|zip|jsonl|ndjson|md|sdm|sdk|ss|opensudoku)$/i
const JSON_OR_MAP = /^\s*(\{\s*"|\[\s*[{["])|<map\s/
/** Two lines running that hold no words and no delimiter, or a board with `|` between its rows. */
const ROWS = /^((?!.*([A-Z][a-z]{3}|[a-z]{3} [a-z]{2}))[^\r\n,;\t]{2,}(\r?\n|\r|$(?![^]))){2}|#\|.*[@+]/m
/** A level of one row has no word and no delimiter either, and has symbols that no number or date has. */
const ONE_ROW = /^(?!.*(\p{Ll}{4}|[,;\t:]))(?=.*([#@~]|\.\.))(?!(.)\3*$)(?!#+ \p{L}).{3,}$/mu
/** Rows of one-symbol cells under a name. A sheet would have a header. */
const NAMED_MATRIX = /^;.*\s{1,8}^\S([\t,]\S){2,}\s{1,8}\S[\t,]/m

/** Whether a file may hold a designer's levels, by its name and its start. Ask games with formats of their own first. */
export function looksLikeLevels(name: string, start: string): boolean {
  return (
    LEVEL_FILE.test(name) ||
    (!OTHER_FILE.test(name) && [JSON_OR_MAP, ROWS, ONE_ROW, NAMED_MATRIX].some((form) => form.test(start)))
  )
}
