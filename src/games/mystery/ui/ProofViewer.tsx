import { useState } from 'react'
import { has } from '#core/bits'
import { StepRow, StepRows } from '#ui/components/StepRows'
import { Badge } from '#ui/kit/Badge'
import { useCursor } from '#ui/kit/cursor'
import { Panel } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { Transport } from '#ui/kit/Transport'
import { useQueryParam } from '#ui/routing/router'
import { useLiveTask } from '#ui/store/useTask'
import type { Case } from '../engine/case'
import type { MysteryModel } from '../engine/model'
import { openingStep, type Step } from '../engine/solver/proof'
import { snapshotAt, trailOf } from '../engine/whereabouts'
import { cardName } from '../engine/wording'
import { Evidence } from './board/Evidence'
import { House } from './board/House'
import { SensorLogs } from './board/SensorLogs'
import { TimeGrid } from './board/TimeGrid'
import { mysteryTasks } from './cases'
import styles from './ProofViewer.module.css'
import { ReadBack } from './ReadBack'

const STEP_MS = 3500

interface ProofViewerProps {
  mystery: Case
  model: MysteryModel
  embedded?: boolean
}

/** A case with its proof. The plan, the grid, the logs and the cards all follow one cursor. */
export function ProofViewer({ mystery, model, embedded }: ProofViewerProps) {
  const { result, error } = useLiveTask(
    async (options) => ({ mystery, proof: await mysteryTasks.run('prove', { mystery, model }, options) }),
    [mystery, model],
  )
  const proof = result?.mystery === mystery && result.proof.ok ? result.proof.value : undefined
  const steps = proof?.steps ?? [openingStep(mystery)]
  const [linked, setLinked] = useQueryParam('step', '0')
  const inAddress = { value: Number(linked), onChange: (at: number) => setLinked(String(at)) }
  const cursor = useCursor(steps.length - 1, { stepMs: STEP_MS, ...(embedded ? {} : inAddress) })
  const step = steps[cursor.at]!
  // Choosing a window looks away from the step; the next step brings the plan back.
  const [glance, setGlance] = useState<{ step: number; window: number }>()
  if (glance && glance.step !== cursor.at) setGlance(undefined)
  const trail = glance ? [] : trailOf(mystery, step)
  const window = trail.length > 0 ? undefined : (glance?.window ?? mystery.crime.window)

  return (
    <>
      {error && <Notice tone="error">{error}</Notice>}
      <Panel className={styles.viewer}>
        <div className={styles.top}>
          <House
            mystery={mystery}
            window={window}
            tokens={window === undefined ? trail : snapshotAt(mystery, window, step)}
            onWindow={(chosen) => setGlance({ step: cursor.at, window: chosen })}
          />
          <div className={styles.steps}>
            <StepRows label="Proof" follow={cursor.at}>
              {steps.map(({ title, account, cards }, at) => (
                <StepRow
                  key={at}
                  number={at}
                  name={account && at > cursor.at ? 'The conclusion' : title}
                  detail={cardsOf(cards)}
                  isCurrent={at === cursor.at}
                  onClick={() => cursor.go(at)}
                />
              ))}
            </StepRows>
          </div>
        </div>
      </Panel>
      <Panel className={styles.narration}>
        <div className={styles.caption} role="status" aria-label="This step">
          <strong>{step.title}.</strong> {step.text}
        </div>
        <Transport cursor={cursor} />
      </Panel>
      <Panel
        flush
        title="Who was where"
        description="Bold is a log or the final account, plain is their own claim, a letter is another’s word, and ≈ is hazy."
      >
        <TimeGrid
          mystery={mystery}
          step={step}
          status={(person) => <Status step={step} person={person} proved={proof?.analysis !== undefined} />}
        />
      </Panel>
      <SensorLogs mystery={mystery} lit={step.cards} />
      <Evidence mystery={mystery} lit={step.cards} />
      {proof?.analysis && <ReadBack analysis={proof.analysis} model={model} />}
    </>
  )
}

/** Steps under one supposition share a title, and their first card tells them apart. */
function cardsOf([first, ...rest]: Step['cards']): string | undefined {
  return first === undefined ? undefined : `${cardName(first)}${rest.length > 0 ? '…' : ''}`
}

function Status({ step, person, proved }: { step: Step; person: number; proved: boolean }) {
  const { account, supposed, cleared, caught } = step
  if (account?.suspect === person) return <Badge tone="error">{proved ? 'Guilty' : 'Could be guilty'}</Badge>
  if (supposed === person && !has(cleared, person)) return <Badge tone="info">Supposed guilty</Badge>
  const lying = has(caught | (account?.liars ?? 0), person)
  if (has(cleared, person)) return <Badge tone="success">{lying ? 'Cleared, lying' : 'Cleared'}</Badge>
  return lying ? <Badge tone="warning">Lying</Badge> : null
}
