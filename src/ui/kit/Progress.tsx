import { LoaderCircle } from 'lucide-react'
import { Button } from './Button'
import { formatPercent } from './format'
import styles from './Progress.module.css'

interface ProgressProps {
  label: string
  done?: number
  /** Without a total, the bar only shows that work goes on. */
  total?: number
  onCancel?: () => void
}

export function Progress({ label, done = 0, total, onCancel }: ProgressProps) {
  const share = total ? Math.min(1, done / total) : undefined
  return (
    <div className={styles.progress}>
      <div className={styles.gauge}>
        <span>{label}</span>
        <span className="muted numeric">{share !== undefined && formatPercent(share)}</span>
        <div
          role="progressbar"
          aria-label={label}
          aria-valuenow={share === undefined ? undefined : Math.round(share * 100)}
          className={styles.track}
        >
          <div
            className={share === undefined ? styles.roaming : undefined}
            style={{ width: `${(share ?? 0.3) * 100}%` }}
          />
        </div>
      </div>
      {onCancel && (
        <Button size="sm" onClick={onCancel}>
          Cancel
        </Button>
      )}
    </div>
  )
}

export function Spinner({ label }: { label: string }) {
  return (
    <span role="status" className={styles.spinner}>
      <LoaderCircle />
      {label}
    </span>
  )
}

/** A share from 0 to 1 as a thin bar. It is a decoration: put the figure beside it. */
export function Meter({ share, color = 'var(--accent)' }: { share: number; color?: string }) {
  return (
    <span className={styles.track} aria-hidden>
      <span style={{ width: `${Math.min(1, Math.max(0, share)) * 100}%`, background: color }} />
    </span>
  )
}
