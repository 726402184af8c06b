import clsx from 'clsx'
import { memo, useEffect, useState, type ReactNode } from 'react'
import type { Rating, Rubric } from '#core/rating'
import { labelOf } from '#core/term'
import { frame } from '../kit/editorFrame'
import { formatDelta } from '../kit/format'
import { Panel, Row, Spacer, Stack } from '../kit/Layout'
import { ProblemList } from '../kit/Notice'
import { Spinner } from '../kit/Progress'
import { useDelayedFlag } from '../kit/useDelayedFlag'
import styles from './LiveScore.module.css'
import { Radar } from './Radar'
import { VerdictBadge } from './StandingBadge'
import { TierBadge } from './TierBadge'
import { TierScale } from './TierScale'

const CHART_LAG_MS = 90

interface LiveScoreProps {
  rubric: Rubric
  /** The newest rating, which stays on screen while the next is measured. */
  rating: Rating | undefined
  /** The last solved rating from before the newest edit. */
  before: Rating | undefined
  measuring: boolean
  /** Follows the rating's summary. */
  note?: string
  /** Controls. They go above the problems and the profile, which would push them about with each edit. */
  children?: ReactNode
}

/** The score and profile of an item that is being edited, and how the last edit moved them. */
export function LiveScore({ rubric, rating, before, measuring, note, children }: LiveScoreProps) {
  const { drawn, ghost } = useCharted(measuring ? undefined : rating, before)
  const slow = useDelayedFlag(measuring)
  return (
    <>
      <Panel className={clsx(styles.card, styles.pinned)}>
        <Stack gap={2} role="status" aria-label="Measurement" aria-busy={measuring}>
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
            {rating?.verdict === 'invalid' ? 'It breaks a rule, so it has no score.' : rating?.summary} {note}
          </p>
        </Stack>
        {slow && (
          <div className={styles.measuring}>
            <Spinner label="Measuring" />
          </div>
        )}
      </Panel>
      {children}
      {rating && <ProblemList problems={rating.problems.map(withoutPlace)} limit={3} />}
      {rating && <ProblemList problems={rating.warnings.map(withoutPlace)} limit={3} tone="warning" />}
      {(drawn?.vector ?? ghost) && <Profile rubric={rubric} rating={drawn} before={ghost} />}
    </>
  )
}

/** The radar takes longer to draw than a level takes to measure, so it waits until the score is on screen. */
function useCharted(rating: Rating | undefined, before: Rating | undefined) {
  const [charted, setCharted] = useState({ drawn: rating, ghost: before })
  useEffect(() => {
    if (!rating) return
    const timer = setTimeout(() => setCharted({ drawn: rating, ghost: before }), CHART_LAG_MS)
    return () => clearTimeout(timer)
  }, [rating, before])
  return charted
}

/** The board shows the place better than a JSON path does. */
function withoutPlace({ cause, fix }: Rating['problems'][number]) {
  return { cause, fix }
}

function Verdict({ rating, rubric }: { rating: Rating; rubric: Rubric }) {
  if (rating.verdict === 'solved') return <TierBadge ladder={rubric.ladder} tier={rating.tier} />
  return <VerdictBadge verdict={rating.verdict} />
}

function Change({ rating, before, rubric }: { rating: Rating; before: Rating; rubric: Rubric }) {
  const delta = rating.score === undefined ? undefined : rating.score - (before.score ?? 0)
  const tier = before.tier !== rating.tier && before.tier ? `, ${labelOf(rubric.ladder, before.tier)}` : ''
  if (delta === 0) return <span className={frame.change}>No change</span>
  return (
    <span className={frame.change}>
      {delta !== undefined && <strong>{formatDelta(delta)}</strong>} {delta === undefined ? 'Was' : 'from'}{' '}
      {before.score}
      {tier}
    </span>
  )
}

const Profile = memo(function Profile(props: { rubric: Rubric; rating?: Rating; before?: Rating }) {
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
