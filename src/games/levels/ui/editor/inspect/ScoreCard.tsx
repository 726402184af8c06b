import clsx from 'clsx'
import { memo, useEffect, useState } from 'react'
import { type Rubric } from '#core/rating'
import { labelOf } from '#core/term'
import { Radar } from '#ui/components/Radar'
import { VerdictBadge } from '#ui/components/StandingBadge'
import { TierBadge } from '#ui/components/TierBadge'
import { TierScale } from '#ui/components/TierScale'
import { formatDelta } from '#ui/kit/format'
import { Panel, Row, Spacer, Stack } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { Spinner } from '#ui/kit/Progress'
import { useDelayedFlag } from '#ui/kit/useDelayedFlag'
import type { OpenLevel, LevelRating } from '../useOpenLevel'
import styles from './inspect.module.css'

const CHART_LAG_MS = 90

/** `reach` says how far the player gets in a level that cannot be won. */
export function ScoreCard({ level, reach }: { level: OpenLevel; reach: string | undefined }) {
  const { rubric, before, latest } = level
  const rating = latest?.rating
  const { drawn, ghost } = useCharted(level)
  const slow = useDelayedFlag(!level.rating)
  return (
    <>
      <Panel className={clsx(styles.card, styles.pinned)}>
        <Stack gap={2} role="status" aria-label="Measurement" aria-busy={!level.rating}>
          <Row>
            <span className={styles.score}>
              <span className="visually-hidden">Score </span>
              {rating?.score ?? '–'}
            </span>{' '}
            {rating && <Verdict rating={rating} rubric={rubric} />} <Spacer />
            {rating && before && <Change rating={rating} before={before} rubric={rubric} />}
          </Row>
          <TierScale rubric={rubric} score={rating?.score} tier={rating?.tier} before={before?.score} />
          <p className={styles.summary}>
            {rating?.verdict === 'invalid' ? 'It breaks a rule, so it has no score.' : rating?.summary}{' '}
            {reach}
          </p>
        </Stack>
        {slow && (
          <div className={styles.measuring}>
            <Spinner label="Measuring" />
          </div>
        )}
      </Panel>
      {rating && <ProblemList problems={rating.problems.map(withoutPlace)} limit={3} />}
      {rating && <ProblemList problems={rating.warnings.map(withoutPlace)} limit={3} tone="warning" />}
      {(drawn?.vector ?? ghost) && <Profile rubric={rubric} rating={drawn} before={ghost} />}
    </>
  )
}

/** The radar takes longer to draw than a level takes to measure, so it waits until the score is on screen. */
function useCharted({ rating, before }: OpenLevel) {
  const [charted, setCharted] = useState({ drawn: rating, ghost: before })
  useEffect(() => {
    if (!rating) return
    const timer = setTimeout(() => setCharted({ drawn: rating, ghost: before }), CHART_LAG_MS)
    return () => clearTimeout(timer)
  }, [rating, before])
  return charted
}

/** The board shows the place better than a JSON path does. */
function withoutPlace({ cause, fix }: LevelRating['problems'][number]) {
  return { cause, fix }
}

function Verdict({ rating, rubric }: { rating: LevelRating; rubric: Rubric }) {
  if (rating.verdict === 'solved') return <TierBadge ladder={rubric.ladder} tier={rating.tier} />
  return <VerdictBadge verdict={rating.verdict} />
}

function Change({ rating, before, rubric }: { rating: LevelRating; before: LevelRating; rubric: Rubric }) {
  const delta = rating.score === undefined ? undefined : rating.score - (before.score ?? 0)
  const tier = before.tier !== rating.tier && before.tier ? `, ${labelOf(rubric.ladder, before.tier)}` : ''
  if (delta === 0) return <span className={styles.change}>No change</span>
  return (
    <span className={styles.change}>
      {delta !== undefined && <strong>{formatDelta(delta)}</strong>} {delta === undefined ? 'Was' : 'from'}{' '}
      {before.score}
      {tier}
    </span>
  )
}

const Profile = memo(function Profile(props: { rubric: Rubric; rating?: LevelRating; before?: LevelRating }) {
  const { rubric, rating, before } = props
  const series = [
    ...(rating?.vector ? [{ label: 'Now', vector: rating.vector }] : []),
    ...(before?.vector ? [{ label: 'Before the last edit', vector: before.vector, ghost: true }] : []),
  ]
  return (
    <Panel className={styles.card}>
      <Radar
        bare
        title={rating?.vector ? 'Profile' : 'Profile when last solved'}
        height={150}
        axes={rubric.scoring.axes}
        series={series}
      />
    </Panel>
  )
})
