import { useMemo } from 'react'
import { fail } from '#core/result'
import { sandboxFor, useScriptAllowed } from '#ui/store/scripts'
import { useLiveTask, type Work } from '#ui/store/useTask'
import type { Level } from '../../engine/level'
import { scriptOf, type Rules } from '../../engine/model'
import { playthrough } from '../../engine/play'

/** Plays a level along a path, once its script is allowed. The last answer stays until the next has come. */
export function usePlaythrough(level: Level, rules: Rules, path: readonly number[]) {
  const script = useMemo(() => scriptOf({ rules }), [rules])
  const allowed = useScriptAllowed(script)
  const moves = path.join()
  const play = async ({ signal }: Parameters<Work<unknown>>[0]) => ({
    asked: { level, rules, moves },
    played: await playthrough(level, rules, [...path], sandboxFor(script, signal)),
  })
  const { result, error } = useLiveTask(allowed ? play : undefined, [level, rules, moves, allowed])
  const played = error === undefined ? result?.played : fail({ cause: error })
  const asked = result?.asked
  return {
    play: played?.ok ? played.value : undefined,
    problems: played && !played.ok ? played.problems : [],
    /** Whether `play` is of this very level, rules and path. */
    isCurrent: asked?.level === level && asked.rules === rules && asked.moves === moves,
  }
}
