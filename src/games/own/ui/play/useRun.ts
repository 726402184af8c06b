import { useMemo } from 'react'
import { useQueryParam } from '#ui/routing/router'
import type { Level } from '../../engine/level'
import type { Rules } from '../../engine/model'
import { makeRun, parseRun, stampOf } from './address'
import { usePlaythrough } from './usePlaythrough'

/** A level played by hand. Its moves are kept in the address, so a reload or a link returns to the same place. */
export function useRun(level: Level, rules: Rules) {
  const [written, write] = useQueryParam('moves')
  const stamp = useMemo(() => stampOf(level, rules), [level, rules])
  const parsed = parseRun(written, stamp)
  const path = parsed ?? []
  const go = (to: readonly number[]) => write(makeRun(to, stamp))
  const { play, problems, isCurrent } = usePlaythrough(level, rules, path)
  return {
    play,
    problems,
    isCurrent,
    /** The address holds moves for an earlier level or earlier rules, so the run starts again. */
    isOutdated: !parsed,
    made: path.length,
    /** A position among the moves on offer means nothing until the board has caught up. */
    move: (index: number) => isCurrent && go([...path, index]),
    undo: () => go(path.slice(0, -1)),
    restart: () => go([]),
  }
}

export type Run = ReturnType<typeof useRun>
