import { Sparkles, Undo2 } from 'lucide-react'
import { hashOf } from '#core/hash'
import { labelOf } from '#core/term'
import { count, list } from '#core/text'
import { Button } from '../../kit/Button'
import { formatNumber } from '../../kit/format'
import { Row } from '../../kit/Layout'
import { EmptyState } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { partsOf } from './batch'
import type { BatchState } from './useBatch'

/** How far the batch has come. */
export function BatchStatus({ state }: { state: BatchState }) {
  const { rubric, request, batch, found, total, shownCount, isBusy } = state
  if (!batch) return null
  const repeats = batch.entries.length - found.length
  return (
    <>
      {found.length > 0 && (
        <Row wrap justify="space-between">
          <p className="muted">
            {found.length < total && `${formatNumber(found.length)} of `}
            {count(total, rubric.noun)} found.
            {repeats > 0 && ` ${count(repeats, 'duplicate was', 'duplicates were')} passed over.`}
            {shownCount < found.length &&
              (request.mix ? ' The first of each tier are shown.' : ` The first ${shownCount} are shown.`)}
          </p>
          {!isBusy && found.length < total && batch.problems.length === 0 && (
            <Button size="sm" onClick={() => state.submit(request)}>
              Generate the rest
            </Button>
          )}
        </Row>
      )}
      {batch.running && (
        <Progress
          label={`Generating ${count(total, rubric.noun)}`}
          done={Math.max(found.length, batch.progress ?? 0)}
          total={found.length > 0 || batch.progress ? total : undefined}
          onCancel={state.cancel}
        />
      )}
    </>
  )
}

/** In place of the cards. A batch that other settings made is not shown, but one press brings both back. */
export function NoCandidates({ state }: { state: BatchState }) {
  const { rubric, setAside, total } = state
  const { ladder, model, noun } = rubric
  const next = total === 0 ? `Say how many ${noun}s of each tier to make.` : 'Press Generate.'
  const isKept = setAside?.isAsked && (setAside.running || setAside.entries.length > 0)
  if (!isKept || setAside.model !== hashOf(model))
    return (
      <EmptyState icon={Sparkles} title="No candidates">
        {isKept && 'The model has changed since the last batch was made. '}
        {next}
      </EmptyState>
    )
  const asked = partsOf(setAside.request, ladder).map(
    (part) => `${formatNumber(part.count)} ${labelOf(ladder, part.tier)}`,
  )
  return (
    <EmptyState
      icon={Sparkles}
      title="The settings have changed"
      actions={
        <Button icon={Undo2} onClick={() => state.setRequest(setAside.request)}>
          Back to the last batch
        </Button>
      }
    >
      {next} That replaces the last batch, of {list(asked)}
      {setAside.running && ', which is still being made'}.
    </EmptyState>
  )
}
