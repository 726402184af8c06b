// What the reading says of each event and outcome.
import { count, excerpt } from '#core/text'
import { listed, pick, say, warn, type Phrase, type Sentence } from '../reading'
import type { Meaning } from '../recipe'
import type { Value } from './event-values'
import { fieldPhrase, has, type Log } from './log'
import type { ReadRows } from './rows'
import type { Tally } from './tally'

const MAX_NAMED = 12

const DOES: Record<Meaning, [one: string, many: string]> = {
  start: ['begins an attempt', 'begin an attempt'],
  win: ['is a win', 'are wins'],
  loss: ['is a loss', 'are losses'],
  quit: ['gives an attempt up', 'give an attempt up'],
  end: ['ends an attempt', 'end an attempt'],
  nothing: ['is not counted', 'are not counted'],
}

export function meaningSentences(
  log: Log,
  { meanings, inherited }: ReadRows,
  { unfinished }: Tally,
): Sentence[] {
  const sentences = (['event', 'outcome'] as const).flatMap((field) => {
    const values = meanings?.[`${field}s`] ?? []
    if (!has(log, field)) return []
    const offered = Object.entries(DOES).filter(([meaning]) =>
      field === 'event' ? meaning !== 'end' || has(log, 'outcome') : meaning !== 'end' && meaning !== 'start',
    )
    const named = (own: readonly Value[]) => {
      const phrases = own
        .toSorted((a, b) => b.rows - a.rows)
        .filter(({ isPrivate }) => !isPrivate)
        .slice(0, MAX_NAMED)
        .map(({ text, meaning }): Phrase => ({
          ...pick(
            'This value',
            meaning,
            offered.map(([each, [does]]) => [each as Meaning, does] as const),
            (chosen) => ({ [`${field}s`]: { [text]: chosen } }),
          ),
          text: excerpt(text),
          literal: true,
        }))
      const rest = own.length - phrases.length
      if (phrases.length === 0) return [`${count(rest, 'value')} that may name a player`]
      return listed(rest > 0 ? [...phrases, `${rest} more`] : phrases)
    }
    const withMeaning = (meaning?: Meaning) => values.filter((value) => value.meaning === meaning)
    const clauses = (['start', 'win', 'loss', 'quit', 'end'] as const).flatMap((meaning) => {
      const own = withMeaning(meaning)
      return own.length > 0 ? [[...named(own), ` ${DOES[meaning][own.length > 1 ? 1 : 0]}`]] : []
    })
    const [ignored, unknown] = [withMeaning('nothing'), withMeaning(undefined)]
    const rows = ignored.reduce((total, value) => total + value.rows, 0)
    return [
      clauses.length > 0
        ? say`${fieldPhrase(log, field)} gives the ${field}: ${clauses.flatMap((clause, at) => (at > 0 ? ['; ', ...clause] : clause))}.`
        : warn`No value under ${fieldPhrase(log, field)} is known to end an attempt.`,
      ...(rows > 0
        ? [
            warn`${count(rows, 'row')} of ${count(ignored.length, `other ${field}`)} ${rows === 1 ? 'is' : 'are'} not counted: ${named(ignored)}.`,
          ]
        : []),
      ...(unknown.length > 0
        ? [
            warn`Say what ${named(unknown)} ${unknown.length === 1 ? 'means' : 'mean'}, and those rows will count.`,
          ]
        : []),
    ]
  })
  if (inherited > 0)
    sentences.push(
      say`${count(inherited, 'end names', 'ends name')} no level, so that of the start before is taken.`,
    )
  if (unfinished > 0)
    sentences.push(warn`${count(unfinished, 'attempt')} started and never ended; each counts as a loss.`)
  return sentences
}
