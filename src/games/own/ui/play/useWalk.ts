import { useEffect, useState } from 'react'
import type { Playthrough } from '../../engine/detail'

export type Step = Playthrough['steps'][number]

const SLIDE_MS = 130
const FRAME_MS = 85
const LONGEST_WALK_MS = 1000

/** How long the boards on the way to a step are shown for, together. */
export const walkMs = ({ between }: Step) => Math.min(between.length * FRAME_MS, LONGEST_WALK_MS)

/** The board to show for a step. One step forward passes through the boards between; any other change jumps. */
export function useWalk(step: Step, at: number) {
  const [walk, setWalk] = useState({ at, frame: Infinity, slides: false })
  if (walk.at !== at) {
    const walks = at === walk.at + 1 && !matchMedia('(prefers-reduced-motion: reduce)').matches
    setWalk({ at, frame: walks ? 0 : Infinity, slides: Math.abs(at - walk.at) === 1 })
  }
  const passing = step.between[walk.frame]
  const frameMs = walkMs(step) / step.between.length
  useEffect(() => {
    if (!passing) return
    const timer = setTimeout(() => setWalk((now) => ({ ...now, frame: now.frame + 1 })), frameMs)
    return () => clearTimeout(timer)
  }, [passing, frameMs])
  return {
    rows: passing ?? step.rows,
    hasArrived: !passing,
    slideMs: passing ? frameMs : walk.slides ? SLIDE_MS : 0,
  }
}
