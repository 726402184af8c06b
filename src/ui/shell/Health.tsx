import clsx from 'clsx'
import { Link } from 'wouter'
import { count } from '#core/text'
import { formatNumber } from '../kit/format'
import { ToneIcon } from '../kit/Notice'
import { Spinner } from '../kit/Progress'
import { useDelayedFlag } from '../kit/useDelayedFlag'
import { paths } from '../routing/paths'
import { useMeasuring } from '../store/ratings'
import { useFindings } from '../store/useFindings'
import styles from './Shell.module.css'

/** What is still being measured, and how many problems the project has. */
export function Health() {
  const measuring = useMeasuring()
  // One item is a hand edit, which is mostly measured before anyone could read of it.
  const busy = useDelayedFlag(measuring > 0) || measuring > 1
  const findings = useFindings()
  const errors = findings.filter(({ severity }) => severity === 'error').length
  const warnings = findings.length - errors
  return (
    <>
      {busy && (
        <span className={clsx(styles.measuring, 'small numeric')}>
          <Spinner label={`Measuring ${formatNumber(measuring)}`} silent />
        </span>
      )}
      <Link
        href={paths.problems}
        className={styles.health}
        aria-label={`${count(errors, 'error')}, ${count(warnings, 'warning')}`}
      >
        <ToneIcon tone={errors > 0 ? 'error' : busy ? 'neutral' : 'success'} />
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
