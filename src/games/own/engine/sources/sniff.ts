const LEVEL_FILE = /\.(xsb|sok|json|ldtkl?|tm[xj]|world)$/i
const OTHER_FILE = /\.(csv|tsv|tab|xlsx|zip|jsonl|md|sdm|sdk|ss|opensudoku)$/i
const JSON_OR_MAP = /^\s*(\{\s*"|\[\s*[{["])|<map\s/
/** Two lines running that hold no words and no delimiter, or a board with `|` between its rows. */
const ROWS = /^((?!.*([A-Z][a-z]{3}|[a-z]{3} [a-z]{2}))[^\r\n,;\t]{2,}(\r?\n|\r|$(?![^]))){2}|#\|.*[@+]/m

/** Whether a file may hold a designer's levels, by its name and its start. Ask games with formats of their own first. */
export function looksLikeLevels(name: string, start: string): boolean {
  return LEVEL_FILE.test(name) || (!OTHER_FILE.test(name) && (JSON_OR_MAP.test(start) || ROWS.test(start)))
}
