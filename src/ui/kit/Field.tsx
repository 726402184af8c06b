import clsx from 'clsx'
import { ChevronDown, Search } from 'lucide-react'
import { useContext, useId, type ComponentProps, type ReactNode } from 'react'
import styles from './Field.module.css'
import { unitFor } from './format'
import { useCommittedText, useSavedText, type SaveText } from './typing'
import { FormName, useUnsentFormText } from './unsentText'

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

/** A text field takes one of the three callbacks. */
interface TextValue {
  value: string
  /** For text that the project holds. Pass the options on to `edit`. */
  onSave?: SaveText
  /** For text of which a part would do harm, such as an id. Called on Enter, or on leaving the field or the page. */
  onCommit?: (value: string) => void
  /** Called on each keystroke. In a dialog or popover, the text is kept until that is confirmed or cancelled. */
  onChange?: (value: string) => void
}

function useText(
  { value, onSave, onCommit, onChange }: TextValue,
  label: string,
  required: boolean | undefined,
) {
  const form = useContext(FormName)
  useUnsentFormText(form && onChange && `${form}/${label}`, value, (text) => onChange?.(text))
  const saved = useSavedText(value, (text, options) => onSave?.(text, options), required)
  const committed = useCommittedText(value, (text) => onCommit?.(text))
  if (onSave) return saved
  if (onCommit) return committed.props
  return { value, onChange: ({ target }: { target: { value: string } }) => onChange?.(target.value) }
}

export function TextField({
  value,
  onSave,
  onCommit,
  onChange,
  ...props
}: Labelled & TextValue & Native<'input'>) {
  const [labelled, rest] = splitLabel(props)
  const typing = useText({ value, onSave, onCommit, onChange }, labelled.label, rest.required)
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
  onSave,
  onCommit,
  onChange,
  mono,
  ...props
}: Labelled & TextValue & Native<'textarea'> & { mono?: boolean }) {
  const [labelled, rest] = splitLabel(props)
  const typing = useText({ value, onSave, onCommit, onChange }, labelled.label, rest.required)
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
  /** Called with a whole entry within the limits: on Enter, on a step, or on leaving the field or the page. */
  onChange: (value: number) => void
  min?: number
  max?: number
  integer?: boolean
  /** In the plural. */
  unit?: string
}

/** An arrow key or a stepper gave the number. Firefox calls that a replacement, and the others give it no type. */
function isStep(input: Event): boolean {
  return !(input instanceof InputEvent) || ['', 'insertReplacementText'].includes(input.inputType)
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
  const typing = useCommittedText(String(value), (text) => onChange(Number(text)), faultIn)

  function faultIn(text: string): string | undefined {
    const number = text.trim() === '' ? NaN : Number(text)
    if (!Number.isFinite(number)) return 'Enter a number'
    if (integer && !Number.isInteger(number)) return 'Enter a whole number'
    if (min !== undefined && number < min) return `At least ${min}`
    return max !== undefined && number > max ? `At most ${max}` : undefined
  }

  return (
    <Field {...labelled} error={typing.fault ?? labelled.error}>
      {(control) => (
        <div className={styles.adorned}>
          <input
            type="number"
            className={clsx(styles.control, styles.number)}
            style={unit ? { paddingRight: `calc(${unit.length}ch + 16px)` } : undefined}
            {...{ min, max, step, ...control }}
            {...typing.props}
            onChange={(event) => {
              if (isStep(event.nativeEvent)) typing.commit(event.target)
              else typing.props.onChange(event)
            }}
            {...rest}
          />
          {unit && <span className={styles.unit}>{unitFor(value, unit)}</span>}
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
