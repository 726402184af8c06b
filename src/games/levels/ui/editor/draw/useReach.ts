import { useMemo } from 'react'
import { count } from '#core/text'
import { useLiveTask } from '#ui/store/useTask'
import { tasksOf } from '#workers/pool'
import type { Action } from '../../../engine/actions'
import type { Reach } from '../../../engine/advice/reach'
import type { Footstep } from '../../../engine/drawing/picture'
import { momentsOf, pathOf, type Scene } from '../../../engine/drawing/scene'
import type { Cell, Pack } from '../../../engine/pack'
import type { OpenLevel } from '../useOpenLevel'

interface ShownReach {
  cells?: Cell[]
  /** For a level that is not won: the run that comes nearest to an exit, and a sentence about it. */
  closest?: Footstep[]
  summary?: string
  /** That run, if it wins: the exploration can stumble on a way that the solver ran out of budget to find. */
  win?: readonly Action[]
}

/** With the overlay on, the cells reached at `time`. Without it, a level that is not won shows all ever reached. */
export function useReach({ latest }: OpenLevel, overlay: boolean, time: number): ShownReach {
  const scene = latest?.subject
  const verdict = latest?.rating.verdict
  const stuck = verdict === 'unsolvable' || verdict === 'undecided'
  const wanted = scene?.opening !== undefined && (overlay || stuck)
  const { result } = useLiveTask<{ scene: Scene; reach: Reach | undefined }>(
    wanted
      ? async ({ signal }) => ({
          scene,
          reach: await tasksOf('levels').run('reach', { pack: scene.pack }, { signal }),
        })
      : undefined,
    [scene, wanted],
  )
  return useMemo(() => {
    if (!wanted || !result?.reach || !result.scene.opening) return {}
    const { reached, nearest, complete } = result.reach
    const cells = cellsOf(result.scene.pack, reached, overlay ? time : undefined)
    if (!stuck || !nearest) return { cells: overlay ? cells : undefined }
    const end = momentsOf(result.scene.opening, nearest.actions).at(-1)!
    if (end.status === 'won')
      return { cells, closest: pathOf(end), win: result.scene === scene ? end.actions : undefined }
    const { x, y } = nearest.position
    const gap =
      nearest.stepsShort > 0
        ? `${count(nearest.stepsShort, 'step')} short of an exit`
        : 'but not when the exit is there'
    return {
      cells,
      closest: pathOf(end),
      summary: `The player gets ${complete ? '' : 'at least '}as far as (${x}, ${y}), ${gap}.`,
    }
  }, [wanted, result, scene, overlay, stuck, time])
}

function cellsOf(pack: Pack, reached: Uint8Array, time: number | undefined): Cell[] {
  const { width, height, timeDepth } = pack.level.map
  const times = time === undefined ? Array.from({ length: timeDepth }, (_, t) => t) : [time]
  const cells: Cell[] = []
  for (let cell = 0; cell < width * height; cell++) {
    if (times.some((t) => reached[t * width * height + cell]))
      cells.push({ x: cell % width, y: Math.floor(cell / width) })
  }
  return cells
}
