import type { Finding, Severity } from '#core/finding'
import type { Curve, Scale } from './curve'

/** The lane above the plot holds the findings, and other marks that have no room at their slots. */
export const LANE_HEIGHT = 16
/** Between the middles of two marks. */
export const MARK_GAP = 13
/** A slot that is this wide has room for marks of its own. */
export const ROOMY_STEP = 9

export interface LaneMark {
  kind: Severity | 'override' | 'cooldown'
  slot: number
  x: number
}

/** Each mark lies exactly over its slot, and stands for the lesser ones that it leaves no room for. */
export function laneMarks(
  { overrides, cooldowns }: Curve,
  findings: readonly Finding[],
  scale: Scale,
): LaneMark[] {
  const placed: LaneMark[] = []
  const taken = new Uint8Array(scale.width + 1)
  function place(kind: LaneMark['kind'], slot = -1): void {
    if (slot < scale.first || slot >= scale.end) return
    const x = Math.round(scale.x(slot))
    if (x < scale.edge.left || x > scale.width - scale.edge.right || taken[x]) return
    taken.fill(1, Math.max(0, x - MARK_GAP + 1), x + MARK_GAP)
    placed.push({ kind, slot, x })
  }
  for (const kind of ['error', 'warning'] as const)
    for (const { severity, slot } of findings) if (severity === kind) place(kind, slot)
  if (scale.step >= ROOMY_STEP) return placed
  for (const slot of overrides) place('override', slot)
  for (let slot = scale.first; slot < scale.end; slot++) if (cooldowns[slot]) place('cooldown', slot)
  return placed
}
