import { memo, useMemo } from 'react'
import { Link } from 'wouter'
import { slotName, type Ramp } from '#core/ramp/ramp'
import { mean } from '#core/statistics/summary'
import type { TargetMeasure } from '#core/target-curve'
import { departuresOf, type Departure } from '#core/target-departures'
import { count } from '#core/text'
import { observedIn } from '#project/observed'
import type { Project } from '#project/project'
import { targetCurveOf, targetsOf } from '#project/target-curves'
import { formatTarget } from '../../../components/curve/target'
import { Button } from '../../../kit/Button'
import { DataTable } from '../../../kit/DataTable'
import { formatNumber } from '../../../kit/format'
import { paths } from '../../../routing/paths'
import { useProject } from '../../../store/project'
import styles from './chart.module.css'

interface DeparturesProps {
  ramp: Ramp
  onSelect: (slot: number) => void
}

const [IN_STRIP, IN_TABLE] = [3, 10]

function useDepartures(ramp: Ramp) {
  const project = useProject()
  return useMemo(() => {
    const targets = targetsOf(project, ramp.track)
    if (!targets) return undefined
    const all = departuresOf(ramp, targets, observedIn(project, ramp.track.game)?.byItem)
    const largest = all.filter(({ harderBy }) => Math.abs(harderBy) >= 1).slice(0, IN_TABLE)
    const isAimed = targets.values.some((value) => value !== undefined)
    const instead =
      all.length > 0
        ? 'Every slot that can be compared is on its target.'
        : whatIsMissing(project, ramp, isAimed)
    return { measure: targets.measure, all, largest, instead }
  }, [project, ramp])
}

function whatIsMissing(project: Project, { track }: Ramp, isAimed: boolean) {
  const curve = targetCurveOf(project, track)
  if (!isAimed)
    return curve?.source === 'column'
      ? `No slot has a number that can be a target in the column “${curve.column}”.`
      : 'The target curve has no points.'
  if (curve?.measure === 'score') return 'No slot with a target has a score yet.'
  if (observedIn(project, track.game))
    return 'The playtest in use has no win rate for any slot with a target.'
  return (
    <>
      There is no playtest to compare these win rates with.{' '}
      <Link href={paths.playtests(track.game)}>Import one</Link>
    </>
  )
}

function describeGap({ harderBy, thin }: Departure): string {
  return `${formatNumber(Math.abs(harderBy), 0)} ${harderBy > 0 ? 'harder' : 'easier'}${thin ? ', few players' : ''}`
}

const ACTUAL_NAMES: Record<TargetMeasure, string> = { score: 'Score', winRate: 'Win rate' }

/** The few slots that are furthest from the target curve, under the chart. */
export const DepartureStrip = memo(function DepartureStrip({ ramp, onSelect }: DeparturesProps) {
  const { largest = [], instead } = useDepartures(ramp) ?? {}
  return (
    <div role="group" aria-label="Furthest from the target" className={styles.strip}>
      <span className="muted">{largest.length > 0 ? 'Furthest from target' : instead}</span>
      {largest.slice(0, IN_STRIP).map((departure) => {
        const { slot } = departure
        return (
          <button key={slot} type="button" className={styles.chip} onClick={() => onSelect(slot)}>
            <b>{slot + 1}</b> <span className="truncate">{slotName(ramp, slot)}</span>{' '}
            <span className={styles.gap}>{describeGap(departure)}</span>
          </button>
        )
      })}
    </div>
  )
})

export function DepartureTable({ ramp, onSelect }: DeparturesProps) {
  const departures = useDepartures(ramp)
  if (!departures) return null
  const { measure, all, largest, instead } = departures
  if (largest.length === 0) return <p className="muted small">{instead}</p>
  const average = formatNumber(mean(all.map(({ harderBy }) => Math.abs(harderBy))), 1)
  return (
    <>
      <DataTable
        label="Largest departures"
        rows={largest}
        rowKey={({ slot }) => slot}
        columns={[
          {
            header: 'Largest departures',
            cell: ({ slot }) => (
              <Button size="sm" variant="ghost" className={styles.departure} onClick={() => onSelect(slot)}>
                <span className="truncate">{`${slot + 1}. ${slotName(ramp, slot)}`}</span>
              </Button>
            ),
          },
          { header: 'Target', numeric: true, cell: ({ target }) => formatTarget(measure, target) },
          {
            header: ACTUAL_NAMES[measure],
            numeric: true,
            cell: ({ actual }) => formatTarget(measure, actual),
          },
          { header: 'Points', numeric: true, cell: describeGap },
        ]}
      />
      <p className="muted small">
        Over {count(all.length, 'slot')}, the mean departure is {average}{' '}
        {average === '1' ? 'point' : 'points'}.
      </p>
    </>
  )
}
