import type { Gate } from '#core/game'
import { promotionChecks } from '#core/promotion'
import type { Rating, Rubric } from '#core/rating'
import type { Standing } from '#core/standing'
import { Row, Section, Stack } from '../../kit/Layout'
import { ToneIcon } from '../../kit/Notice'
import { Spinner } from '../../kit/Progress'
import { measureAfresh } from '../../store/measurements'
import { useLiveTask } from '../../store/useTask'

export interface Promotion {
  checks: Gate[]
  /** The second measurement is still running. */
  pending: boolean
  passed: boolean
}

/** Everything that generated content must pass to enter a slot. It measures again, past the cache. */
export function usePromotion(
  subject: { content: unknown; rating: Rating; standing?: Standing } | undefined,
  rubric: Rubric,
  target: string | undefined,
): Promotion | undefined {
  const content = subject?.content
  const { result } = useLiveTask(
    subject &&
      (async ({ signal }) => {
        const { measurements } = await measureAfresh(rubric, [content], { signal, priority: 'urgent' })
        return { content, again: measurements[0]! }
      }),
    [content, rubric],
  )
  if (!subject) return undefined
  const { rating, standing = { rating, rubric, effectiveTier: rating.tier, onMain: false } } = subject
  const again = result?.content === content ? result?.again : undefined
  const checks = promotionChecks(standing, target, again)
  return { checks, pending: !again, passed: again !== undefined && checks.every(({ passed }) => passed) }
}

export function PromotionChecklist({ promotion: { checks, pending } }: { promotion: Promotion }) {
  const passed = checks.filter((check) => check.passed).length
  const failedFirst = checks.toSorted((a, b) => Number(a.passed) - Number(b.passed))
  return (
    <Section
      title="Promotion checklist"
      description={`${passed} of ${checks.length + Number(pending)} passed`}
    >
      <Stack gap={1} className="small">
        {failedFirst.map(({ id, label, passed, reason }) => (
          <Row key={id} align="flex-start">
            <ToneIcon tone={passed ? 'success' : 'error'} label={passed ? 'Passed' : 'Failed'} />
            <p>
              {label}. <span className="muted">{reason}</span>
            </p>
          </Row>
        ))}
        {pending && <Spinner label="Measuring a second time" />}
      </Stack>
    </Section>
  )
}
