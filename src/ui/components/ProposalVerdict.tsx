import type { Proposal } from '#core/arrange/proposal'
import { harmsOf } from '#core/ramp/change'
import { formatNumber } from '../kit/format'
import { Notice } from '../kit/Notice'
import { scrollStop } from '../kit/scrollStop'
import styles from './ProposalVerdict.module.css'

const MAX_LISTED = 200

/** What a change to a track would do, and what it would break. */
export function ProposalVerdict({ proposal }: { proposal: Proposal }) {
  const { summary, obstacles, broken, isValid, changes } = proposal
  const harm = harmsOf(proposal)
  const isClean = harm.length === 0 && changes.length > 0
  return (
    <>
      <Notice tone={!isValid || obstacles.length > 0 ? 'warning' : isClean ? 'success' : 'info'}>
        {summary}
        {obstacles.length > 0 && <Sentences sentences={obstacles} />}
      </Notice>
      {harm.length > 0 && (
        <Notice tone={broken[0]?.severity === 'error' ? 'error' : 'warning'} title="What this would break">
          <Sentences sentences={harm} />
        </Notice>
      )}
    </>
  )
}

/** However many there are, the chart stays in view. */
function Sentences({ sentences }: { sentences: readonly string[] }) {
  return (
    <div ref={scrollStop} className={styles.sentences}>
      <ul>
        {sentences.slice(0, MAX_LISTED).map((sentence, at) => (
          <li key={at}>{sentence}</li>
        ))}
        {sentences.length > MAX_LISTED && <li>And {formatNumber(sentences.length - MAX_LISTED)} more.</li>}
      </ul>
    </div>
  )
}
