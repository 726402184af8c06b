import { Link } from 'wouter'
import { count } from '../../core/text'
import { useFindings } from '../findings/useFindings'
import { formatNumber } from '../kit/format'
import { ToneIcon } from '../kit/Notice'
import { Spinner } from '../kit/Progress'
import { useMeasuring } from '../store/ratings'
import { paths } from './paths'
import styles from './Shell.module.css'

/** What is still being measured, and how many problems the project has. */
export function Health() {
  const measuring = useMeasuring()
  const findings = useFindings()
  const errors = findings.filter(({ severity }) => severity === 'error').length
  const warnings = findings.length - errors
  return (
    <>
      {measuring > 0 && (
        <span className={styles.measuring}>
          <Spinner label={`Measuring ${formatNumber(measuring)}`} silent />
        </span>
      )}
      <Link
        href={paths.problems}
        className={styles.health}
        aria-label={`${count(errors, 'error')}, ${count(warnings, 'warning')}`}
      >
        <ToneIcon tone={errors > 0 ? 'error' : measuring > 0 ? 'neutral' : 'success'} />
        {formatNumber(errors)}
        {warnings > 0 && (
          <>
            <ToneIcon tone="warning" />
            {formatNumber(warnings)}
          </>
        )}
      </Link>
    </>
  )
}
