import { ownParameters } from '#adaptive/activities'
import type { Hundredths } from '#adaptive/hundredths'
import type { ParameterValue, RuleSet } from '#adaptive/rules'
import styles from './OwnActivities.module.css'

const inWords = (value: ParameterValue) => (typeof value === 'boolean' ? (value ? 'yes' : 'no') : value)

/** What a difficulty means in the designer's own activities, which have no board. */
export function OwnActivities({ rules, difficulty }: { rules: RuleSet; difficulty: Hundredths }) {
  const { own = [] } = rules.activities
  if (own.length === 0) return null
  return (
    <ul className={styles.activities} aria-label="Your own activities at this difficulty">
      {own.map((activity) => (
        <li key={activity.name}>
          <strong>{activity.name}</strong>{' '}
          {Object.entries(ownParameters(activity, difficulty)).map(([name, value]) => (
            <span key={name}>
              {name} <b>{inWords(value)}</b>{' '}
            </span>
          ))}
        </li>
      ))}
    </ul>
  )
}
