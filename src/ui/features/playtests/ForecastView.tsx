import { TrendingDown } from 'lucide-react'
import { useMemo } from 'react'
import { sum } from '#core/statistics/summary'
import { count } from '#core/text'
import { ASSUMED_WIN_RATES, winRateEstimator, orderingsIn, PLAYED_ORDER } from '#project/orderings'
import { tasksOf } from '#workers/pool'
import { optionsOf, Select } from '../../kit/Field'
import { formatNumber, formatPercent } from '../../kit/format'
import { Grid, Panel, Row, Split } from '../../kit/Layout'
import { EmptyState, Notice } from '../../kit/Notice'
import { Progress, Spinner } from '../../kit/Progress'
import { Stat } from '../../kit/Stat'
import { setQuery, useQuery } from '../../routing/router'
import { useProject } from '../../store/project'
import { useMeasuring, useRatings } from '../../store/ratings'
import { useLiveTask } from '../../store/useTask'
import { CohortFields, cohortIn } from './CohortFields'
import { ForecastCharts, type Run } from './ForecastCharts'
import styles from './screen.module.css'

const EASIEST_FIRST = { id: 'easiest', label: 'The same levels, easiest first' }

export function ForecastView({ gameId }: { gameId: string }) {
  const project = useProject()
  const ratings = useRatings()
  const measuring = useMeasuring() > 0
  const query = useQuery()
  const cohort = useMemo(() => cohortIn(query), [query])
  const { orderings, fitted } = useMemo(() => {
    const estimator = winRateEstimator(project, ratings, gameId)
    const all = orderingsIn(project, gameId).map((ordering) => ({
      ...ordering,
      levels: estimator.winRatesOf(ordering.stops),
    }))
    return { orderings: all.filter(({ levels }) => levels.length > 0), fitted: estimator.fitted }
  }, [project, ratings, gameId])
  const played = orderings.find(({ id }) => id === PLAYED_ORDER)
  const first = orderings.find(({ id }) => id === query.get('first')) ?? played ?? orderings[0]
  const other = orderings.find(({ id }) => id === query.get('second'))

  const forecast = useLiveTask(
    first &&
      (async (task) => {
        const second = other ?? {
          ...EASIEST_FIRST,
          levels: first.levels.toSorted((a, b) => b.winRate - a.winRate),
        }
        const pair = [first, second]
        const results = await tasksOf('playtests').run(
          'forecast',
          { orderings: pair.map(({ levels }) => levels), cohort },
          task,
        )
        const runs: Run[] = pair.map(({ label, levels }, at) => ({
          label: `${'AB'[at]}: ${label}`,
          slots: levels.map((level, slot) => ({ ...level, ...results[at]![slot]! })),
        }))
        return { runs, players: cohort.players }
      }),
    // By value, as every batch of ratings, of any game, makes the orderings anew.
    [JSON.stringify([first?.label, first?.levels, other?.label, other?.levels]), cohort],
  )
  if (!first) {
    if (measuring) return <Spinner label="Measuring" />
    return (
      <EmptyState icon={TrendingDown} title="No track to forecast">
        Arrange a track in the ramp editor, or import playtest results with wins and attempts.
      </EmptyState>
    )
  }

  const observed = first.levels.filter((level) => level.observed).length
  const estimated = first.levels.length - observed
  const skipped = first.stops.length - first.levels.length
  const inspector = (
    <>
      <CohortFields cohort={cohort} />
      <Panel title="Assumptions">
        <ul className={styles.assumptions}>
          <li>
            {sourcesOf(observed, estimated)}
            {estimated > 0 &&
              (fitted
                ? ' Estimates follow the score, by a line fitted to the observed levels.'
                : ` Estimates follow the score, from ${formatPercent(ASSUMED_WIN_RATES.easiest)} at 0 to ${formatPercent(ASSUMED_WIN_RATES.hardest)} at 100.`)}
            {skipped > 0 && ` Slots with neither are left out: ${skipped}.`}
          </li>
          <li>
            A is taken as the order that was played. Each level gets the difficulty that gives its raw win
            rate there, and keeps it in B.
          </li>
          <li>
            A player tries until a win, or quits for good once the losses reach their patience. Nobody quits
            from boredom.
          </li>
          <li>
            Both orders get the same players and the same luck. The cohort is not fitted to your players, so
            compare the two rather than trust either figure.
          </li>
        </ul>
      </Panel>
    </>
  )
  const runs = forecast.result?.runs ?? []
  const players = forecast.result?.players ?? 0
  return (
    <Split inspector={inspector} inspectorWidth={300}>
      <Grid min={260}>
        <Panel>
          <Select
            label="Order A"
            value={first.id}
            options={optionsOf(orderings)}
            onChange={(id) => setQuery({ first: id })}
          />
          <Totals run={runs[0]} players={players} />
        </Panel>
        <Panel>
          <Select
            label="Order B"
            value={other?.id ?? EASIEST_FIRST.id}
            options={optionsOf([EASIEST_FIRST, ...orderings])}
            onChange={(id) => setQuery({ second: id })}
          />
          <Totals run={runs[1]} players={players} />
        </Panel>
      </Grid>
      {forecast.error && <Notice tone="error">{forecast.error}</Notice>}
      {forecast.result ? (
        <ForecastCharts {...forecast.result} />
      ) : (
        forecast.running && <Progress label="Sending the cohort" />
      )}
    </Split>
  )
}

function Totals({ run, players }: { run: Run | undefined; players: number }) {
  const slots = run?.slots ?? []
  const perPlayer = (total?: number) => (run && total !== undefined ? total / players : undefined)
  return (
    <Row gap={5} align="flex-start">
      <Stat
        label="Finish"
        hint="of the cohort"
        value={formatPercent(perPlayer(slots.at(-1)?.remaining), 1)}
      />
      <Stat
        label="Levels won"
        hint="a player"
        value={formatNumber(perPlayer(sum(slots.map(({ remaining }) => remaining))), 1)}
      />
      <Stat
        label="Attempts"
        hint="a player"
        value={formatNumber(perPlayer(sum(slots.map(({ attempts = 0, reached }) => attempts * reached))), 1)}
      />
    </Row>
  )
}

function sourcesOf(observed: number, estimated: number): string {
  if (observed === 0) return 'No level in A has an observed win rate, so each is estimated.'
  const rest = estimated > 0 ? `, and an estimate for ${estimated}` : ''
  return `In A, an observed win rate is used for ${count(observed, 'level')}${rest}.`
}
