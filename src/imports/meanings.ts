import { keyword, parseBoolean } from './sheet/cells'
import { headerWords } from './sheet/columns'

/**
 * What a word says of an attempt. A `death` may cost only a life, an `end` may be a win or a loss, and a `retry`
 * may follow a loss or be one, so those three take their meaning from the rest of the log.
 */
export type Verb = 'start' | 'win' | 'loss' | 'quit' | 'death' | 'end' | 'retry'

/** Words are parted by spaces here. `\b` would find the word "l" in "Léa". */
const anyWord = ({ source }: RegExp) => new RegExp(`(?<!\\S)(${source})(?!\\S)`, 'g')

const VERBS: [Verb, RegExp][] = [
  [
    'loss',
    anyWord(
      /l|loss(es)?|lose|lost|defeat(s|ed)?|fail(s|ed|ures?)?|incorrect|wrong|unsolved|unsuccessful|time ?out|timed out|time up|game ?over|out of \w+|no moves|verloren|niederlage|perdu|derrota/,
    ),
  ],
  [
    'quit',
    anyWord(
      /quits?|abandon(ed)?|abort(ed)?|exit(ed)?|left|leave|forfeit|surrender|skip(ped)?|dnf|incomplete|unfinished|g[ai]ve ?up|in progress|abgebrochen/,
    ),
  ],
  ['retry', anyWord(/restart(ed)?|retry|retried|replay|reset/)],
  [
    'win',
    anyWord(
      /w|wins?|won|victory|success(ful|es)?|succeeded|complet(e|es|ed|ions?)|pass(ed)?|clear(s|ed)?|solved|correct|beat(en)?|ok|gewonnen|sieg|victoire|victoria|gagnée?/,
    ),
  ],
  ['death', anyWord(/deaths?|dead|died?|killed/)],
  ['end', anyWord(/end(ed)?|finish(ed)?|done|over|result/)],
  ['start', anyWord(/start(s|ed)?|begin|began|enter(ed)?|playing/)],
]

/** As in `levelstart`. */
const RUN_TOGETHER = /\b(level|stage|mission|game)(?=\p{L}{3})/u

export interface Wording {
  verb?: Verb
  /** The other words: "enemy" in `enemy_killed`. */
  subject: string
}

/** Splits the name of an event or an outcome into what happened, and to what. */
export function wordingOf(cell: string): Wording {
  let words = headerWords(cell === cell.toUpperCase() ? keyword(cell) : cell).replace(RUN_TOGETHER, '$1 ')
  let verb: Verb | undefined
  for (const [each, pattern] of VERBS) {
    const rest = words.replace(pattern, '')
    if (rest !== words) verb ??= each
    words = rest
  }
  const affirmed = words.replace(/\b(did not|not|no|never)\b/, '')
  if (affirmed !== words && (verb === 'win' || verb === 'end')) [verb, words] = ['loss', affirmed]
  return { verb, subject: words.replace(/\s+/g, ' ').trim() }
}

const OUTCOMES = {
  start: 'start',
  win: 'win',
  end: 'win',
  loss: 'loss',
  death: 'loss',
  retry: 'quit',
  quit: 'quit',
} as const

/** What a cell says of the attempt whose row it is in. True and 1 are a win. */
export function outcomeOf(cell: string): 'start' | 'win' | 'loss' | 'quit' | undefined {
  const flag = parseBoolean(cell)
  if (flag !== undefined) return flag ? 'win' : 'loss'
  const { verb } = wordingOf(cell)
  return verb && OUTCOMES[verb]
}
