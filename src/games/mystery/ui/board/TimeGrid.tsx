import clsx from 'clsx'
import { Radio } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Case } from '../../engine/case'
import type { Step } from '../../engine/solver/proof'
import { trailOf, whereabouts } from '../../engine/whereabouts'
import { lineOf } from '../../engine/wording'
import styles from './Board.module.css'
import { Initial, Person } from './Person'
import { TimeTable } from './TimeTable'

interface TimeGridProps {
  mystery: Case
  step?: Step
  status: (person: number) => ReactNode
  /** A control for each cell that the logs leave open. */
  mark?: (person: number, window: number) => ReactNode
}

/** People by time: what the logs and the statements say, and at a proof's end what happened. */
export function TimeGrid({ mystery, step, status, mark }: TimeGridProps) {
  const trail = step ? trailOf(mystery, step) : []
  return (
    <TimeTable mystery={mystery} label="People by time" corner="Person">
      {mystery.cast.map((_, person) => (
        <tr key={person}>
          <th scope="row">
            <div className={styles.rowHead}>
              <Person mystery={mystery} person={person} />
              {status(person)}
            </div>
          </th>
          {mystery.windows.map((__, window) => {
            const lit = trail.some((token) => token.person === person && token.window === window)
            return (
              <td key={window} className={clsx(lit && styles.lit)}>
                <Cell
                  mystery={mystery}
                  person={person}
                  window={window}
                  truth={step?.account?.walks[person]![window]}
                >
                  {mark?.(person, window)}
                </Cell>
              </td>
            )
          })}
        </tr>
      ))}
    </TimeTable>
  )
}

interface CellProps {
  mystery: Case
  person: number
  window: number
  /** Their room in the account that ends the proof. */
  truth: number | undefined
  children: ReactNode
}

function Cell({ mystery, person, window, truth, children }: CellProps) {
  const { log, claims, sightings } = whereabouts(mystery, person, window)
  const known = log?.room ?? truth
  const told = [...claims.filter(({ room }) => room !== known), ...sightings]
  return (
    <div className={styles.cell}>
      {known === undefined ? (
        children
      ) : (
        <strong>
          {log && <Radio aria-label="Logged in" />}
          <span className="truncate">{mystery.rooms[known]}</span>
        </strong>
      )}
      {told.map((card) => (
        <span key={card.id} title={lineOf(mystery, card)}>
          {card.by !== person && <Initial mystery={mystery} person={card.by} />}
          <span className="visually-hidden">{mystery.cast[card.by]} says </span>
          <span
            className={clsx(
              'truncate',
              truth !== undefined && card.room !== truth && !card.hazy && styles.untrue,
            )}
          >
            {card.hazy && '≈ '}
            {mystery.rooms[card.room]}
          </span>
        </span>
      ))}
    </div>
  )
}
