import { NumberField } from '#ui/kit/Field'
import { Grid } from '#ui/kit/Layout'
import { withSweetBound } from '../../engine/goal'
import { MAX_SWEET_SECONDS } from '../../engine/sweet-spot'
import type { Simulator } from '../useSetup'

export function SweetSpotFields({ setup: { goal }, change }: Simulator) {
  const { from, to } = goal.sweetSpot
  const set = (bound: 'from' | 'to', seconds: number) =>
    change({ goal: { ...goal, sweetSpot: withSweetBound(goal.sweetSpot, bound, seconds) } })
  return (
    <Grid min={100} gap={2}>
      <NumberField
        label="Sweet spot from"
        unit="s"
        min={0}
        max={MAX_SWEET_SECONDS - 1}
        value={from}
        onChange={(next) => set('from', next)}
      />
      <NumberField
        label="Sweet spot to"
        unit="s"
        min={1}
        max={MAX_SWEET_SECONDS}
        value={to}
        onChange={(next) => set('to', next)}
      />
    </Grid>
  )
}
