import type { SheetFileOptions } from '#imports/sheet/file'
import { Select, type Labelled } from '../../../kit/Field'

interface ReadingFieldsProps {
  sheet: { tabs: readonly string[]; tab?: string }
  options: SheetFileOptions
  onChange: (options: SheetFileOptions) => void
}

const MARKS = [
  { value: '', label: 'Automatic' },
  { value: '.', label: 'Point: 1,234.5' },
  { value: ',', label: 'Comma: 1.234,5' },
] as const

/** The choices that any sheet may need: its tab, and its decimal mark. Another tab drops all other options. */
export function ReadingFields({ sheet: { tabs, tab }, options, onChange }: ReadingFieldsProps) {
  return (
    <>
      {tabs.length > 1 && (
        <Select
          label="Tab"
          value={tab ?? ''}
          options={tabs.map((name) => ({ value: name, label: name }))}
          onChange={(name) => onChange({ tab: name })}
        />
      )}
      <Select
        label="Decimal mark"
        value={options.decimal ?? ''}
        options={MARKS}
        onChange={(mark) => onChange({ ...options, decimal: mark || undefined })}
      />
    </>
  )
}

interface ColumnSelectProps extends Labelled {
  columns: readonly string[]
  /** A header, or nothing for no column. */
  value: string | undefined
  none?: string
  title?: string
  onChange: (header: string) => void
}

export function ColumnSelect({ columns, value = '', none = 'None', ...field }: ColumnSelectProps) {
  const options = [{ value: '', label: none }, ...columns.map((header) => ({ value: header, label: header }))]
  return <Select {...field} {...{ value, options }} />
}
