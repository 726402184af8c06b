import { useMemo, useState } from 'react'
import { spreadOf, unscoredIn, type Spread } from '#core/spread'
import type { Term } from '#core/term'
import { count, list } from '#core/text'
import { AllowScript } from '#ui/components/AllowScript'
import { tierLegend } from '#ui/components/TierBadge'
import { TierBar } from '#ui/components/TierBar'
import { Legend } from '#ui/kit/charts/Legend'
import { Checkbox, Segmented } from '#ui/kit/Choice'
import { formatNumber } from '#ui/kit/format'
import { Row, Stack } from '#ui/kit/Layout'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { Spinner } from '#ui/kit/Progress'
import { scrollStop } from '#ui/kit/scrollStop'
import type { SourceFormat } from '../../engine/level'
import type { LevelSet } from '../../engine/sources/level-set'
import styles from './Import.module.css'
import { LevelCards } from './LevelCards'
import { FATES, type Fate, type ImportPlan } from './useImportPlan'
import { useLiveRatings } from './useLiveRatings'

const FORMATS: Record<SourceFormat, string> = {
  grid: 'text grids',
  sokoban: 'a Sokoban set',
  json: 'JSON',
  ldtk: 'an LDtk project',
  tiled: 'Tiled maps',
}
const FATE_LABELS: Record<Fate, string> = {
  changed: 'Changed',
  added: 'Added',
  missing: 'No longer there',
  unchanged: 'Unchanged',
}

interface PlanViewProps {
  plan: ImportPlan
  set: LevelSet
  isUpdate: boolean
  /** Until then the plan holds a stand-in, whose scores would mislead. */
  isModelReady: boolean
  removeMissing: boolean
  onRemoveMissing: (remove: boolean) => void
}

export function PlanView({
  plan,
  set,
  isUpdate,
  isModelReady,
  removeMissing,
  onRemoveMissing,
}: PlanViewProps) {
  const { levels, rubric } = plan
  const [chosen, setChosen] = useState<Fate>()
  const fates = FATES.filter((fate) => levels[fate].length > 0)
  const fate = fates.find((one) => one === chosen) ?? fates[0] ?? 'added'
  const shown = levels[fate]
  const items = useMemo(() => shown.flatMap(({ item, before }) => (before ? [item, before] : item)), [shown])
  const ratingOf = useLiveRatings(isModelReady ? rubric : undefined, items)
  const ratings = shown.map(({ item }) => ratingOf(item))
  const spread = spreadOf(
    rubric.ladder,
    ratings.map((rating) => ({ rating, effectiveTier: rating?.tier })),
  )
  const invalid = ratings.findIndex((rating) => rating?.verdict === 'invalid')

  return (
    <>
      <Row wrap justify="space-between">
        <h3 className={styles.found}>
          {count(set.levels.length, 'level')} <span className="muted">read as {FORMATS[set.format]}</span>
        </h3>
        {spread.waiting > 0 && (
          <Spinner
            silent
            label={
              isModelReady
                ? `${formatNumber(spread.waiting)} still to measure`
                : 'Solving a few, to set the scale'
            }
          />
        )}
      </Row>
      {isUpdate ? (
        <Row wrap justify="space-between">
          <Segmented
            label="Levels to show"
            value={fate}
            options={fates.map((one) => ({
              value: one,
              label: `${FATE_LABELS[one]} ${formatNumber(levels[one].length)}`,
            }))}
            onChange={setChosen}
          />
          {levels.missing.length > 0 && (
            <Checkbox
              label={`Remove ${count(levels.missing.length, 'level that is', 'levels that are')} no longer there`}
              checked={removeMissing}
              onChange={onRemoveMissing}
            />
          )}
        </Row>
      ) : (
        <Tiers ladder={rubric.ladder} spread={spread} />
      )}
      <AllowScript script={rubric.script} />
      <Stack gap={2} className={styles.notices} ref={scrollStop}>
        {plan.changesNothing && (
          <Notice>The game has all of this already, so there is nothing to update.</Notice>
        )}
        {removeMissing && levels.missing.length > 0 && (
          <Notice tone="warning">
            A removed level loses its override. Its slots stay in your tracks, where they are reported.
          </Notice>
        )}
        {plan.repainted.length > 0 && (
          <Notice tone="warning">
            The file’s boards replace what you painted in {list(plan.repainted.map((name) => `“${name}”`))}.
          </Notice>
        )}
        {!plan.joinsMain && levels.added.length > 0 && (
          <Notice>
            Your main track has its own order, so added levels wait in the library for you to place them.
          </Notice>
        )}
        <ProblemList title="Left out" problems={set.faults} limit={50} />
        {invalid >= 0 && (
          <Notice tone="warning" title={`The rules refuse ${count(spread.invalid, 'level')}`}>
            “{shown[invalid]!.item.name}”: {ratings[invalid]!.summary}
          </Notice>
        )}
        <ProblemList tone="warning" problems={set.warnings} limit={50} />
      </Stack>
      <LevelCards
        label={`${FATE_LABELS[fate]} levels`}
        levels={shown}
        images={set.images}
        {...{ plan, ratingOf }}
      />
    </>
  )
}

function Tiers({ ladder, spread }: { ladder: readonly Term[]; spread: Spread }) {
  const entries = tierLegend(ladder).map(({ label, color }, rank) => ({
    label: `${label} ${formatNumber(spread.tiers[rank])}`,
    color,
  }))
  const unscored = unscoredIn(spread)
  if (unscored > 0) entries.push({ label: `No score ${formatNumber(unscored)}`, color: 'var(--pressed)' })
  return (
    <Stack gap={2}>
      <TierBar spread={spread} />
      <Legend entries={entries} />
    </Stack>
  )
}
