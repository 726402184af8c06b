const LEVEL_FILE = /\.(xsb|sok|ldtkl?|tm[xj]|world)$/i
const OTHER_FILE = /\.(csv|tsv|tab|xlsx|zip|jsonl|md|sdm|sdk|ss|opensudoku)$/i
/** Two lines running that hold no word and no delimiter, or one run-length board. */
const ROWS = /(?:^(?!.*[A-Z][a-z]{3})[^\n,;\t]*[^\s,;]\s*?(?:\n|$(?![^]))){2}|\d#.*\|/m

/** Whether a file may hold a designer's levels, by its name and its start. Ask games with formats of their own first. */
export function looksLikeLevels(name: string, start: string): boolean {
  if (LEVEL_FILE.test(name)) return true
  if (OTHER_FILE.test(name)) return false
  return /\.json$/i.test(name) || /^\s*(\{\s*"|\[\s*[{["])/.test(start) || ROWS.test(start)
}
