import clsx from 'clsx'
import type { LucideIcon } from 'lucide-react'
import { useId, type ReactNode } from 'react'
import styles from './Choice.module.css'
import type { Option } from './Field'

interface ToggleProps {
  label: ReactNode
  hideLabel?: boolean
  hint?: ReactNode
  checked: boolean
  onChange: (checked: boolean) => void
  disabled?: boolean
}

function Toggle({
  label,
  hideLabel,
  hint,
  onChange,
  mixed = false,
  ...input
}: ToggleProps & { mixed?: boolean; role?: 'switch'; className?: string }) {
  const hintId = useId()
  return (
    <div className={styles.toggle}>
      <label>
        <input
          type="checkbox"
          ref={(box) => {
            if (box) box.indeterminate = mixed
          }}
          aria-describedby={hint ? hintId : undefined}
          onChange={(event) => onChange(event.target.checked)}
          {...input}
        />
        <span className={clsx(hideLabel && 'visually-hidden')}>{label}</span>
      </label>
      {hint && (
        <div id={hintId} className={clsx(styles.hint, 'muted small')}>
          {hint}
        </div>
      )}
    </div>
  )
}

export function Checkbox(props: ToggleProps & { mixed?: boolean }) {
  return <Toggle className={styles.checkbox} {...props} />
}

export function Switch(props: ToggleProps) {
  return <Toggle role="switch" className={styles.switch} {...props} />
}

interface SegmentedProps<T extends string> {
  /** For screen readers. */
  label: string
  value: T
  onChange: (value: T) => void
  options: readonly (Option<T> & { icon?: LucideIcon })[]
}

/** A few choices side by side, one of which is on. */
export function Segmented<T extends string>({ label, value, onChange, options }: SegmentedProps<T>) {
  const name = useId()
  return (
    <div role="radiogroup" aria-label={label} className={styles.segmented}>
      {options.map(({ icon: Icon, ...option }) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {Icon && <Icon />}
          {option.label}
        </label>
      ))}
    </div>
  )
}
