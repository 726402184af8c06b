import { DEFAULT_COHORT, type Cohort } from '#core/cohort'
import { count } from '#core/text'
import { NumberField } from '../../kit/Field'
import { formatPercent } from '../../kit/format'
import { Panel } from '../../kit/Layout'
import { Slider } from '../../kit/Slider'
import { setQuery } from '../../routing/router'

const LIMITS: Record<keyof Cohort, { min: number; max: number; step: number }> = {
  players: { min: 100, max: 20_000, step: 1 },
  seed: { min: 0, max: 1e9, step: 1 },
  skillSpread: { min: 0, max: 2, step: 0.1 },
  patience: { min: 1, max: 200, step: 1 },
  patienceSpread: { min: 0, max: 2, step: 0.1 },
  carryOver: { min: 0, max: 1, step: 0.05 },
  learning: { min: 0, max: 3, step: 0.1 },
}

/** The cohort lives in the address, so that a link repeats a forecast. */
export function cohortIn(query: URLSearchParams): Cohort {
  const cohort = { ...DEFAULT_COHORT }
  for (const key of Object.keys(LIMITS) as (keyof Cohort)[]) {
    const { min, max, step } = LIMITS[key]
    const value = Number(query.get(key) ?? NaN)
    if (value >= min && value <= max) cohort[key] = step === 1 ? Math.round(value) : value
  }
  return cohort
}

export function CohortFields({ cohort }: { cohort: Cohort }) {
  const field = (key: keyof Cohort) => ({
    ...LIMITS[key],
    value: cohort[key],
    onChange: (value: number) => setQuery({ [key]: value === DEFAULT_COHORT[key] ? undefined : value }),
  })
  return (
    <Panel title="Cohort">
      <Slider label="Patience" {...field('patience')} format={(losses) => count(losses, 'loss', 'losses')} />
      <Slider label="Spread of patience" {...field('patienceSpread')} />
      <Slider label="Spread of skill" {...field('skillSpread')} />
      <Slider label="Frustration kept after a win" {...field('carryOver')} format={formatPercent} />
      <Slider label="Skill learnt on the way" {...field('learning')} />
      <NumberField inline integer label="Players" {...field('players')} />
      <NumberField inline integer label="Seed" {...field('seed')} />
    </Panel>
  )
}
