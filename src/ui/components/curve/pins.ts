import type { Curve, Scale } from './curve'
import { ROOMY_STEP } from './lane'

/** From a diamond's middle to a corner. At a roomy slot it takes the place of the dot. */
const RADIUS = { least: 3, usual: 4.5, roomy: 6.5 }
/** A place is rounded to a tenth of a pixel, so marks that just touch may seem to overlap by this much. */
const ROUNDING = 0.15

export interface PinMark {
  slot: number
  x: number
  y: number
}

/** A diamond on the line for each pinned slot in sight. Where they crowd they shrink, and then some are left out. */
export function pinMarks({ pins, scoreAt }: Curve, scale: Scale): { radius: number; marks: PinMark[] } {
  const { edge, width, step } = scale
  const inSight = pins
    .map((slot) => ({ slot, x: scale.x(slot), y: scale.y(scoreAt(slot)!) }))
    .filter(({ x }) => x >= edge.left && x <= width - edge.right)
  const room = (width - edge.left - edge.right) / inSight.length
  const radius = Math.max(RADIUS.least, Math.min(room / 2, step < ROOMY_STEP ? RADIUS.usual : RADIUS.roomy))
  const marks: PinMark[] = []
  function isClear({ x, y }: PinMark): boolean {
    for (let at = marks.length - 1; at >= 0 && x - marks[at]!.x < 2 * radius; at--)
      if (x - marks[at]!.x + Math.abs(y - marks[at]!.y) < 2 * radius - ROUNDING) return false
    return true
  }
  for (const mark of inSight) if (isClear(mark)) marks.push(mark)
  return { radius, marks }
}
