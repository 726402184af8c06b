import { Panel } from '#ui/kit/Layout'
import { FREE_STEPS } from '../../engine/play/run'
import type { Session } from '../../engine/play/session'
import { TRACE_VERSION } from '../../engine/play/trace'
import styles from './Play.module.css'
import type { PlayedPuzzle } from './usePlay'

export function ProofRules({ session, puzzle: { tier, model } }: { session: Session; puzzle: PlayedPuzzle }) {
  const isLowest = tier?.id === model.contract.tiers[0]?.id
  return (
    <Panel title="How a proof works">
      <ul className={styles.rules}>
        <li>
          <strong>Write</strong> a digit when it is a single: the last candidate of its cell, or the last
          place for it in a row, column or box.
          {!isLowest && ` Up to ${FREE_STEPS} Skilled steps, such as pairs and pointing, are made for you.`}
        </li>
        <li>
          <strong>Strike</strong> a candidate (press X) to make a step of your own. It is crossed out if one
          step that {tier?.label ?? 'the contract'} allows removes it.
        </li>
        <li>Pencil marks prove nothing, and each refusal goes on the record.</li>
        {session.traceVersion !== TRACE_VERSION && (
          <li>This game began under the earlier rule, so its time will not rank with newer ones.</li>
        )}
      </ul>
    </Panel>
  )
}
