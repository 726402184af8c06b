import type { ReactNode } from 'react'
import type { Measurement } from '#core/game'
import { groupBy } from '#core/group'
import { blockingFailures } from '#core/promotion'
import type { Rubric } from '#core/rating'
import { count, excerpt } from '#core/text'
import { Notice } from '../kit/Notice'

interface FailedChecksProps {
  rubric: Pick<Rubric, 'game' | 'noun'>
  items: readonly { name: string; measured: Pick<Measurement, 'gates'> | undefined }[]
  /** Follows the count of those that fail: "cannot ship". */
  consequence: string
  actions?: ReactNode
}

/** Each blocking check that some item fails, with the first that does, and what to do. Nothing, if all can ship. */
export function FailedChecks({ rubric: { game, noun }, items, consequence, actions }: FailedChecksProps) {
  const blocked = items.filter(({ measured }) => blockingFailures(game, measured).length > 0)
  if (blocked.length === 0) return null
  const failures = blocked.flatMap(({ name, measured }) =>
    blockingFailures(game, measured).map((gate) => ({ name, gate })),
  )
  const byCheck = [...groupBy(failures, ({ gate }) => gate.label)].sort(([a], [b]) =>
    a.localeCompare(b, 'en'),
  )
  return (
    <Notice tone="warning" title={`${count(blocked.length, noun)} ${consequence}`} actions={actions}>
      <ul aria-label="Failed checks" aria-live="off">
        {byCheck.map(([label, [first, ...others]]) => (
          <li key={label}>
            <b>{label}</b>: {others.length > 0 && `${count(others.length + 1, noun)}, such as `}“
            {excerpt(first!.name)}”. {first!.gate.reason} {game.gateFixes?.[first!.gate.id]}
          </li>
        ))}
      </ul>
    </Notice>
  )
}
