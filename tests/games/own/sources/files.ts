import { describeProblem, unwrap } from '#core/result'
import { encodeText } from '#core/text'
import { readLevelSet } from '#games/own/engine/sources/read'

/** One text is `levels.txt`. In an object of files, a value that is neither text nor bytes is written as JSON. */
export function filesOf(files) {
  const bytesOf = (value) =>
    value instanceof Uint8Array
      ? value
      : encodeText(typeof value === 'string' ? value : JSON.stringify(value))
  const entries = Object.entries(typeof files === 'string' ? { 'levels.txt': files } : files)
  return new Map(entries.map(([path, value]) => [path, bytesOf(value)]))
}

export const read = (files, ...recipes) => unwrap(readLevelSet(filesOf(files), ...recipes))

export function refusalOf(files, recipe?) {
  const set = readLevelSet(filesOf(files), recipe)
  return set.ok ? 'It was read.' : set.problems.map(describeProblem).join('\n')
}

export const idsOf = ({ levels }) => levels.map(({ id }) => id)
export const namesOf = ({ levels }) => levels.map(({ content }) => content.name)
export const rowsOf = ({ levels }) => levels.map(({ content }) => content.rows)
export const chaptersOf = ({ levels }) => levels.map(({ origin }) => origin.chapter)

/** A Sokoban level whose corridor has this much floor. */
export const corridor = (floor) => ['#'.repeat(5 + floor), `#@$${' '.repeat(floor)}.#`, '#'.repeat(5 + floor)]
