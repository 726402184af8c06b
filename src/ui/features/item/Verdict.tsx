import clsx from 'clsx'
import { type Rating } from '#core/rating'
import { MAX_SCORE } from '#core/scoring'
import type { Standing } from '#core/standing'
import { labelOf } from '#core/term'
import { StandingBadge } from '../../components/StandingBadge'
import { TierScale } from '../../components/TierScale'
import { LinkButton } from '../../kit/Button'
import { Panel, Row } from '../../kit/Layout'
import { Notice, ProblemList } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { paths, withQuery } from '../../routing/paths'
import styles from './Item.module.css'

/** The score, and where it lies among the tiers. */
export function ScoreCard({ standing }: { standing: Standing }) {
  const { rating, rubric, inEffect, measuredTier = '' } = standing
  if (!rating)
    return (
      <Panel title="Score">
        <Progress label={`Measuring this ${rubric.noun}`} />
      </Panel>
    )
  if (rating.score === undefined) {
    return (
      <Panel title="No score">
        <p className="muted">
          {rating.awaitsScript
            ? rating.summary
            : `Only a solved ${rubric.noun} has a score, a tier and a profile.`}
        </p>
      </Panel>
    )
  }
  return (
    <Panel>
      <Row justify="space-between">
        <p className={clsx(styles.score, 'muted')}>
          <span className="visually-hidden">Score </span>
          <b>{rating.score}</b> of {MAX_SCORE}
        </p>
        <StandingBadge standing={standing} />
      </Row>
      <TierScale rubric={rubric} score={rating.score} tier={measuredTier} />
      <p className="muted">
        {rating.summary}
        {inEffect && ` It measures ${labelOf(rubric.ladder, measuredTier)}; an override sets its tier.`}
      </p>
    </Panel>
  )
}

/** Why an item has no score, and anything else that its engine warned of. */
export function VerdictNotices({ rating, noun, gameId }: { rating: Rating; noun: string; gameId: string }) {
  const { verdict, summary, problems, warnings } = rating
  return (
    <>
      {verdict === 'invalid' && (
        <ProblemList
          title={`This ${noun} is invalid`}
          problems={problems.length > 0 ? problems : [{ cause: summary }]}
        />
      )}
      {verdict === 'unsolvable' && (
        <Notice tone="error" title={`This ${noun} cannot be solved`}>
          {summary}
        </Notice>
      )}
      {verdict === 'undecided' && !rating.awaitsScript && (
        <Notice
          tone="warning"
          title={`It is not known whether this ${noun} can be solved`}
          actions={
            !rating.transient && (
              <LinkButton size="sm" href={withQuery(paths.model(gameId), { tab: 'settings' })}>
                Open the solver’s settings
              </LinkButton>
            )
          }
        >
          {summary}
        </Notice>
      )}
      <ProblemList tone="warning" problems={warnings} />
    </>
  )
}
