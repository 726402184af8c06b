import { keyOf } from '#project/project'
import { useProject } from '../../store/project'
import { useLiveTask, type Work } from '../../store/useTask'
import { planTrack, type TrackPlan } from './trackPlan'
import type { BatchState } from './useBatch'

export const UNTITLED = 'New track'

export type TrackPlanState = ReturnType<typeof useTrackPlan>

/** Plans how the chosen items would go into the chosen track, and again whenever they or the project change. */
export function useTrackPlan({ gameId, chosen, isBusy, into: asked }: BatchState) {
  const project = useProject()
  const isGone = asked && 'trackId' in asked && !project.tracks.has(keyOf(gameId, asked.trackId))
  const into = isGone ? undefined : asked
  const inputs = [project, chosen, into, isBusy]
  const isDue = into && chosen.length > 0 && !isBusy
  const work: Work<{ plan: TrackPlan; inputs: unknown[] }> = async (options) => {
    const items = chosen.map(({ item }) => item)
    const named = 'title' in into! ? { title: into.title.trim() || UNTITLED } : into!
    return { plan: await planTrack(project, gameId, items, named, options), inputs }
  }
  const { result, error, progress } = useLiveTask(isDue ? work : undefined, inputs)
  const isCurrent = result?.inputs.every((input, at) => input === inputs[at])
  return {
    into,
    isDue,
    error,
    progress,
    /** Only this can be applied. */
    current: isCurrent ? result?.plan : undefined,
    /** It stays in view while a newer one is made, so that nothing blinks. */
    latest: isDue ? result?.plan : undefined,
  }
}
