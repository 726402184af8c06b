import clsx from 'clsx'
import { ChevronDown, Search } from 'lucide-react'
import { useId, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react'
import styles from './Field.module.css'

export interface Labelled {
  label: string
  /** Keeps the label for screen readers only, as in a toolbar or a table. */
  hideLabel?: boolean
  /** Puts the label to the left of the control, as in an inspector. */
  inline?: boolean
  hint?: ReactNode
  error?: ReactNode
  className?: string
}

interface ControlProps {
  id: string
  'aria-describedby': string | undefined
  'aria-invalid': true | undefined
}

interface FieldProps extends Labelled {
  /** Shown at the far end of the label's line. */
  readout?: ReactNode
  children: (control: ControlProps) => ReactNode
}

/** Ties a label, a hint and an error to any control. */
export function Field({ label, hideLabel, inline, hint, error, className, readout, children }: FieldProps) {
  const id = useId()
  const note = error || hint
  return (
    <div className={clsx(styles.field, inline && styles.inline, className)}>
      <div className={hideLabel ? 'visually-hidden' : styles.label}>
        <label htmlFor={id}>{label}</label>
        {readout}
      </div>
      {children({
        id,
        'aria-describedby': note ? `${id}-note` : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {note && (
        <div
          id={`${id}-note`}
          role={error ? 'alert' : undefined}
          className={clsx(styles.note, error && styles.error)}
        >
          {note}
        </div>
      )}
    </div>
  )
}

/** Ties controls to the fields of one object: `const field = bindFields(…)`, then `<Slider {...field('cap')} />`. */
export function bindFields<T>(values: T, onChange: (change: Partial<T>) => void) {
  return <K extends keyof T>(key: K) => ({
    value: values[key],
    onChange: (value: T[K]) => onChange({ [key]: value } as Pick<T, K> as Partial<T>),
  })
}

type Native<Tag extends 'input' | 'textarea' | 'select'> = Omit<ComponentProps<Tag>, 'value' | 'onChange'>

function splitLabel<Props extends Labelled>({
  label,
  hideLabel,
  inline,
  hint,
  error,
  className,
  ...rest
}: Props) {
  return [{ label, hideLabel, inline, hint, error, className }, rest] as const
}

interface TextValue {
  value: string
  /** Called on each keystroke. */
  onChange?: (value: string) => void
  /** Called once, on Enter or on leaving the field, if the text changed. Escape takes the typing back. */
  onCommit?: (value: string) => void
}

function useTyping({ value, onChange, onCommit }: TextValue, commitOnEnter: boolean) {
  const [typed, setTyped] = useState<string>()
  function commit() {
    if (typed !== undefined && (onChange || typed !== value)) onCommit?.(typed)
    setTyped(undefined)
  }
  return {
    value: onChange ? value : (typed ?? value),
    onChange({ target }: { target: { value: string } }) {
      if (onCommit) setTyped(target.value)
      onChange?.(target.value)
    },
    onBlur: commit,
    onKeyDown({ key }: KeyboardEvent) {
      if (key === 'Enter' && commitOnEnter) commit()
      if (key === 'Escape') setTyped(undefined)
    },
  }
}

export function TextField({ value, onChange, onCommit, ...props }: Labelled & TextValue & Native<'input'>) {
  const [labelled, rest] = splitLabel(props)
  const typing = useTyping({ value, onChange, onCommit }, true)
  return (
    <Field {...labelled}>
      {(control) => (
        <input className={styles.control} autoComplete="off" {...control} {...typing} {...rest} />
      )}
    </Field>
  )
}

export function TextArea({
  value,
  onChange,
  onCommit,
  mono,
  ...props
}: Labelled & TextValue & Native<'textarea'> & { mono?: boolean }) {
  const [labelled, rest] = splitLabel(props)
  const typing = useTyping({ value, onChange, onCommit }, false)
  return (
    <Field {...labelled}>
      {(control) => (
        <textarea
          className={clsx(styles.control, styles.area, mono && styles.mono)}
          rows={3}
          {...control}
          {...typing}
          {...rest}
        />
      )}
    </Field>
  )
}

interface SearchFieldProps extends Native<'input'> {
  label: string
  value: string
  onChange: (value: string) => void
}

export function SearchField({ label, onChange, className, ...rest }: SearchFieldProps) {
  return (
    <div className={clsx(styles.adorned, styles.search, className)}>
      <Search />
      <input
        type="search"
        className={styles.control}
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </div>
  )
}

interface NumberValue {
  value: number
  /** Only ever called with a number within the limits. */
  onChange: (value: number) => void
  min?: number
  max?: number
  integer?: boolean
  unit?: string
}

export function NumberField({
  value,
  onChange,
  min,
  max,
  integer,
  unit,
  ...props
}: Labelled & NumberValue & Omit<Native<'input'>, 'min' | 'max'>) {
  const [labelled, { step = integer ? 1 : 'any', ...rest }] = splitLabel(props)
  const [typed, setTyped] = useState<string>()

  function faultIn(text: string): string | undefined {
    const number = text.trim() === '' ? NaN : Number(text)
    if (!Number.isFinite(number)) return 'Enter a number'
    if (integer && !Number.isInteger(number)) return 'Enter a whole number'
    if (min !== undefined && number < min) return `At least ${min}`
    return max !== undefined && number > max ? `At most ${max}` : undefined
  }

  return (
    <Field {...labelled} error={(typed ? faultIn(typed) : undefined) ?? labelled.error}>
      {(control) => (
        <div className={styles.adorned}>
          <input
            type="number"
            className={clsx(styles.control, styles.number)}
            style={unit ? { paddingRight: `calc(${unit.length}ch + 16px)` } : undefined}
            {...{ min, max, step, ...control }}
            value={typed ?? value}
            onChange={({ target }) => {
              setTyped(target.value)
              if (!faultIn(target.value)) onChange(Number(target.value))
            }}
            {...rest}
            onBlur={(event) => {
              setTyped(undefined)
              rest.onBlur?.(event)
            }}
          />
          {unit && <span className={styles.unit}>{unit}</span>}
        </div>
      )}
    </Field>
  )
}

export interface Option<T extends string = string> {
  value: T
  label: string
  disabled?: boolean
}

/** Terms, such as a ladder, as options. */
export function optionsOf(terms: readonly { id: string; label: string }[]): Option[] {
  return terms.map(({ id, label }) => ({ value: id, label }))
}

interface SelectValue<T extends string> {
  value: T
  onChange: (value: T) => void
  options: readonly Option<T>[]
}

export function Select<T extends string>({
  onChange,
  options,
  ...props
}: Labelled & SelectValue<T> & Native<'select'>) {
  const [labelled, rest] = splitLabel(props)
  return (
    <Field {...labelled}>
      {(control) => (
        <div className={clsx(styles.adorned, styles.select)}>
          <select
            className={styles.control}
            onChange={(event) => onChange(event.target.value as T)}
            {...control}
            {...rest}
          >
            {options.map(({ label, ...option }) => (
              <option key={option.value} {...option}>
                {label}
              </option>
            ))}
          </select>
          <ChevronDown />
        </div>
      )}
    </Field>
  )
}
