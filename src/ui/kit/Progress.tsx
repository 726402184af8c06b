import { LoaderCircle } from 'lucide-react'
import { Button } from './Button'
import { formatPercent } from './format'
import { Row } from './Layout'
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
    <Row gap={3}>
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
    </Row>
  )
}

/** `silent` keeps a label that changes many times a second from being read aloud each time. */
export function Spinner({ label, silent }: { label: string; silent?: boolean }) {
  return (
    <span role={silent ? undefined : 'status'} className={styles.spinner}>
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

/** Holds the place of something that is on its way. A short wait shows nothing, so that nothing flashes. */
export function Loading() {
  return (
    <div className={styles.loading}>
      <Spinner label="Loading" />
    </div>
  )
}
