import { useMemo } from 'react'
import { compareRamps, harmsOf } from '#core/ramp/change'
import type { Ramp } from '#core/ramp/ramp'
import { ProblemList } from '../../kit/Notice'

/** What a proposed change would do besides what was asked. Nothing, if it does no harm. */
export function ChangeNotice({ before, after }: { before: Ramp; after: Ramp }) {
  const change = useMemo(() => compareRamps(before, after), [before, after])
  const causes = harmsOf(change).map((cause) => ({ cause }))
  return <ProblemList tone="warning" title="Once this is applied" problems={causes} limit={5} />
}
