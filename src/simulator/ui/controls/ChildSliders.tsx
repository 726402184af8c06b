import { RotateCcw } from 'lucide-react'
import { sameJson } from '#core/json'
import { Button } from '#ui/kit/Button'
import { bindFields, NumberField, TextField } from '#ui/kit/Field'
import { formatNumber, formatPercent } from '#ui/kit/format'
import { Grid, Stack } from '#ui/kit/Layout'
import { Slider } from '#ui/kit/Slider'
import { ASSUMPTIONS } from '../../engine/children'
import { MAX_SHOWN_LEVELS } from '../../engine/setup'
import { endGesture, type Simulator } from '../useSetup'
import { Fold } from './Fold'

type SliderSpec = [
  field: string,
  label: string,
  min: number,
  max: number,
  step: number,
  format?: (value: number) => string,
]

const fixed = (value: number) => value.toFixed(2)
const seconds = (value: number) => `${value} s`

const TRAITS: SliderSpec[] = [
  ['ability', 'Mean ability', 0, 1, 0.01, fixed],
  ['spread', 'Spread between children', 0, 0.3, 0.01, fixed],
  ['wobble', 'Wobble from level to level', 0, 0.3, 0.01, fixed],
  ['learningRate', 'Learning from a level', 0, 0.02, 0.001, (value) => formatNumber(value, 3)],
  [
    'quitTendency',
    'Quits a level that fits',
    -7,
    0,
    0.1,
    (odds) => formatPercent(1 / (1 + Math.exp(-odds)), 1),
  ],
  ['breakAfter', 'Takes a break', 0, 100, 1, (level) => (level === 0 ? 'Never' : `After level ${level}`)],
  ['breakDays', 'Stays away', 0, 60, 1, (days) => `${days} d`],
  ['breakCost', 'Ability lost in the break', 0, 0.5, 0.01, fixed],
]

const MODEL: SliderSpec[] = [
  ['typicalSeconds', 'Time on a level that fits', 2, 60, 1, seconds],
  ['timeSlope', 'How steeply time rises', 0, 6, 0.1],
  ['timeNoise', 'Time noise between levels', 0, 1, 0.01, fixed],
  ['paceSpread', 'Pace spread between children', 0, 1, 0.01, fixed],
  ['secondsBetweenLevels', 'Time between levels', 0, 60, 1, seconds],
  ['mistakeRate', 'Mistakes on a level that fits', 0, 5, 0.1],
  ['pauseRate', 'Pauses on a level that fits', 0, 1, 0.01, fixed],
  ['pauseSeconds', 'Time lost in a pause', 1, 120, 1, seconds],
  ['errorSlope', 'How steeply mistakes rise', 0, 6, 0.1],
  ['frustration', 'Quitting when too hard', 0, 20, 0.5],
  ['boredom', 'Quitting when too easy', 0, 20, 0.5],
  ['boredBelow', 'Bored when easier by', 0, 1, 0.01, fixed],
  ['learningWidth', 'Width of the learning zone', 0.01, 0.5, 0.01, fixed],
  ['breakFade', 'Rust left after each level', 0, 1, 0.01, formatPercent],
  ['hintHelp', 'Help from an opening hint', 0, 0.5, 0.01, fixed],
]

export function ChildSliders({ setup, change }: Simulator) {
  const setupField = bindFields(setup, change)
  function sliders(part: 'traits' | 'assumptions', specs: SliderSpec[]) {
    return specs.map(([field, label, min, max, step, format]) => (
      <Slider
        key={field}
        {...{ label, min, max, step, format }}
        value={Number(setup[part][field])}
        onChange={(value) => change({ [part]: { ...setup[part], [field]: value } }, field)}
      />
    ))
  }

  return (
    <Stack gap={0} onPointerDown={endGesture}>
      <Fold title="Traits" open>
        {sliders('traits', TRAITS)}
      </Fold>
      <Fold title="Session" open>
        <Grid min={70} gap={2}>
          <NumberField label="Levels" integer min={5} max={MAX_SHOWN_LEVELS} {...setupField('levels')} />
          <NumberField label="Child no." integer min={1} max={1_000_000} {...setupField('child')} />
          <TextField
            label="Seed"
            maxLength={40}
            value={setup.seed}
            required
            onSave={(seed) => change({ seed })}
          />
        </Grid>
      </Fold>
      <Fold title="Assumptions about all children">
        {sliders('assumptions', MODEL)}
        <Button
          icon={RotateCcw}
          disabled={sameJson(setup.assumptions, ASSUMPTIONS)}
          onClick={() => change({ assumptions: ASSUMPTIONS })}
        >
          Reset the assumptions
        </Button>
      </Fold>
    </Stack>
  )
}
