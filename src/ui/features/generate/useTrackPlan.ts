import { keyOf } from '#project/project'
import { useProject } from '../../store/project'
import { useLiveTask, type Work } from '../../store/useTask'
import { planTrack, type TrackPlan } from './trackPlan'
import type { BatchState } from './useBatch'

export type TrackPlanState = ReturnType<typeof useTrackPlan>

/** Plans how the chosen items would go into the chosen track, and again whenever they or the project change. */
export function useTrackPlan({ gameId, chosen, isBusy, into: asked }: BatchState) {
  const project = useProject()
  const trackId = asked && 'trackId' in asked ? asked.trackId : undefined
  const isGone = trackId !== undefined && !project.tracks.has(keyOf(gameId, trackId))
  const into = isGone ? undefined : asked
  const isDue = into !== undefined && chosen.length > 0 && !isBusy
  const inputs = [project, chosen, trackId, isDue]
  const work: Work<{ plan: TrackPlan; inputs: unknown[] }> = async (options) => {
    const items = chosen.map(({ item }) => item)
    return { plan: await planTrack(project, gameId, items, trackId, options), inputs }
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
