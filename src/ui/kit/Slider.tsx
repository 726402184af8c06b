import type { ComponentProps, CSSProperties } from 'react'
import { Field, type Labelled } from './Field'
import { formatNumber } from './format'
import styles from './Slider.module.css'

interface RangeValue {
  value: number
  onChange: (value: number) => void
  min: number
  max: number
  step?: number
}

/** A slider with no label of its own. */
export function RangeInput({
  onChange,
  ...rest
}: RangeValue & Omit<ComponentProps<'input'>, keyof RangeValue>) {
  const filled = (rest.value - rest.min) / (rest.max - rest.min || 1)
  return (
    <input
      type="range"
      className={styles.range}
      style={{ '--filled': filled } as CSSProperties}
      onChange={(event) => onChange(event.target.valueAsNumber)}
      {...rest}
    />
  )
}

export function Slider({
  value,
  onChange,
  min,
  max,
  step,
  format = formatNumber,
  ...labelled
}: Labelled & RangeValue & { format?: (value: number) => string }) {
  return (
    <Field {...labelled} readout={<span className={styles.readout}>{format(value)}</span>}>
      {(control) => (
        <RangeInput {...{ value, onChange, min, max, step, ...control }} aria-valuetext={format(value)} />
      )}
    </Field>
  )
}
