import clsx from 'clsx'
import type { ReactNode } from 'react'
import type { Tone } from './Badge'
import styles from './Stat.module.css'
import tones from './tones.module.css'

/** One large figure under its name. */
export function Stat({
  label,
  value,
  hint,
  tone,
}: {
  label: ReactNode
  value: ReactNode
  hint?: ReactNode
  tone?: Tone
}) {
  return (
    <dl className={styles.stat}>
      <dt className="muted small">{label}</dt>
      <dd className={clsx(styles.value, tone && [styles.toned, tones[tone]])}>{value}</dd>
      {hint && <dd className="muted small">{hint}</dd>}
    </dl>
  )
}

/** A column of names with their values close beside them, however wide the panel is. */
export function Facts({ facts }: { facts: readonly { label: ReactNode; value: ReactNode }[] }) {
  return (
    <dl className={styles.facts}>
      {facts.map(({ label, value }, index) => (
        <div key={index}>
          <dt className="muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
