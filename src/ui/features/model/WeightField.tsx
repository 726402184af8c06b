import { NumberField } from '../../kit/Field'

interface WeightFieldProps {
  label: string
  /** The label with what it belongs to, for screen readers. */
  name: string
  inline?: boolean
  hint?: string | false
  weight: number
  onChange: (weight: number) => void
}

/** A weight, shown and typed as a percentage. A fitted weight can be negative, and may then stay so. */
export function WeightField({ name, weight, onChange, ...field }: WeightFieldProps) {
  const tidy = (value: number, digits: number) => Number(value.toPrecision(digits))
  return (
    <NumberField
      {...field}
      aria-label={name}
      unit="%"
      min={weight < 0 ? undefined : 0}
      value={tidy(weight * 100, 4)}
      onChange={(percent) => onChange(tidy(percent / 100, 12))}
    />
  )
}
