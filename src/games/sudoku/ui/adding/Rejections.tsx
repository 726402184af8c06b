import { useState } from 'react'
import type { Problem } from '#core/result'
import { count } from '#core/text'
import { Paged } from '#ui/features/problems/Paged'
import { Section } from '#ui/kit/Layout'
import type { Rejection } from '../../engine/preview'
import { Board } from '../board/Board'
import styles from './Adding.module.css'

const PAGE = 100

function ProblemText({ file, place, cause, fix }: Problem) {
  return (
    <>
      <code>{[file, place].filter(Boolean).join(', ')}</code>: {cause}. <span className="muted">{fix}</span>
    </>
  )
}

/** Each piece of the input that is left out for one kind of reason. */
export function LeftOutList({ label, problems }: { label: string; problems: readonly Problem[] }) {
  return (
    <Paged label={label} entries={problems} pageSize={10} className={styles.leftOut}>
      {(problem, at) => (
        <li key={at}>
          <ProblemText {...problem} />
        </li>
      )}
    </Paged>
  )
}

export function Rejections({ rejections }: { rejections: Rejection[] }) {
  const [chosen, setChosen] = useState(0)
  const shown = rejections[chosen] ?? rejections[0]!
  return (
    <Section title={`${count(rejections.length, 'puzzle')} with a fault, left out`}>
      <div className={styles.rejections}>
        <Paged label="Faults" entries={rejections} pageSize={PAGE}>
          {(rejection, at) => (
            <li key={at}>
              <button type="button" aria-pressed={rejection === shown} onClick={() => setChosen(at)}>
                <ProblemText {...rejection.problem} />
              </button>
            </li>
          )}
        </Paged>
        <Board
          label={`The cells at fault in ${shown.problem.place}`}
          givens={shown.grid}
          diagram={{ faults: shown.cells }}
        />
      </div>
    </Section>
  )
}
