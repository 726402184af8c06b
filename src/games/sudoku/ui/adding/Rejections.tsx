import { useState } from 'react'
import { count } from '#core/text'
import { Section } from '#ui/kit/Layout'
import type { Rejection } from '../../engine/preview'
import { Board } from '../board/Board'
import styles from './Adding.module.css'

export function Rejections({ rejections, total }: { rejections: Rejection[]; total: number }) {
  const [chosen, setChosen] = useState(0)
  const shown = rejections[chosen] ?? rejections[0]!
  return (
    <Section
      title={`${count(total, 'puzzle')} with a fault, left out`}
      description={total > rejections.length && `The first ${rejections.length} are listed.`}
    >
      <div className={styles.rejections}>
        <ul aria-label="Faults" aria-live="polite">
          {rejections.map((rejection, at) => {
            const { file, place, cause, fix } = rejection.problem
            return (
              <li key={at}>
                <button type="button" aria-pressed={rejection === shown} onClick={() => setChosen(at)}>
                  <code>{[file, place].filter(Boolean).join(', ')}</code>: {cause}.{' '}
                  <span className="muted">{fix}</span>
                </button>
              </li>
            )
          })}
        </ul>
        <Board
          label={`The cells at fault in ${shown.problem.place}`}
          givens={shown.grid}
          diagram={{ faults: shown.cells }}
        />
      </div>
    </Section>
  )
}
