import { hashOf } from '#core/hash'
import type { Level } from '../../engine/level'
import type { Rules } from '../../engine/model'
import { sourceOf } from '../../engine/templates/templates'

/** A move is a position among those on offer, so on another board or under other rules it would be another move. */
export function stampOf(level: Level, rules: Rules): string {
  return hashOf([level, sourceOf(rules)]).slice(0, 6)
}

/** A run as the address holds it, such as "3fa9c1-0.2.1". */
export function makeRun(path: readonly number[], stamp: string): string {
  return path.length > 0 ? `${stamp}-${path.join('.')}` : ''
}

/** Nothing, for moves that were made under another stamp. */
export function parseRun(written: string, stamp: string): number[] | undefined {
  if (written === '') return []
  const [writtenStamp, moves = ''] = written.split('-')
  return writtenStamp === stamp ? moves.match(/\d+/g)?.map(Number) : undefined
}
