import { NumberField } from '#ui/kit/Field'
import { Grid } from '#ui/kit/Layout'
import { MAX_SWEET_SECONDS, type SweetSpot } from '../../engine/sweet-spot'
import type { Simulator } from '../useSetup'

export function SweetSpotFields({ setup: { goal }, change }: Simulator) {
  const { from, to } = goal.sweetSpot
  const set = (bound: Partial<SweetSpot>) => change({ goal: { ...goal, sweetSpot: { from, to, ...bound } } })
  return (
    <Grid min={100} gap={2}>
      <NumberField
        label="Sweet spot from"
        unit="s"
        min={0}
        max={Math.ceil(to) - 1}
        value={from}
        onChange={(next) => set({ from: next })}
      />
      <NumberField
        label="Sweet spot to"
        unit="s"
        min={Math.floor(from) + 1}
        max={MAX_SWEET_SECONDS}
        value={to}
        onChange={(next) => set({ to: next })}
      />
    </Grid>
  )
}
