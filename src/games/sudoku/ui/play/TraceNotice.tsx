import type { Result } from '#core/result'
import { Notice, ProblemList } from '#ui/kit/Notice'
import type { TraceVerdict } from '../../engine/play/proof'

export function TraceNotice({ result }: { result: Result<TraceVerdict> | undefined }) {
  if (!result) return null
  if (!result.ok)
    return <ProblemList title="This is not a proof trace" problems={result.problems} limit={3} />
  const { valid, message } = result.value
  return (
    <Notice tone={valid ? 'success' : 'error'} title={valid ? 'The proof holds' : 'The proof does not hold'}>
      {message}
    </Notice>
  )
}
