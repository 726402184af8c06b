import type { Result } from '../../../../core/result'
import type { TraceVerdict } from '../../../../games/sudoku/play/proof'
import { Notice, ProblemList } from '../../../kit/Notice'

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
