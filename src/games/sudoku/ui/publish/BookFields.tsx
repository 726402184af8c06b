import { Checkbox, Segmented } from '#ui/kit/Choice'
import { bindFields, NumberField, Select, TextField } from '#ui/kit/Field'
import { Fieldset } from '#ui/kit/Fieldset'
import { FormName } from '#ui/kit/unsentText'
import {
  GUTTER_LIMITS,
  MARGIN_LIMITS,
  PAGE_SIZES,
  PER_PAGE,
  type BookSettings,
  type PageSize,
} from '../../engine/book/settings'
import styles from './Book.module.css'

const SIZES = Object.entries(PAGE_SIZES).map(([value, { label }]) => ({ value: value as PageSize, label }))

const CHAPTERS = [
  { value: 'auto', label: 'As the puzzles stand' },
  { value: 'tier', label: 'Sort into a chapter for each tier' },
  { value: 'none', label: 'No chapters' },
] as const

interface BookFieldsProps {
  settings: BookSettings
  onChange: (changes: Partial<BookSettings>) => void
}

export function BookFields({ settings, onChange }: BookFieldsProps) {
  const bind = bindFields(settings, onChange)
  return (
    // `useBookSettings` keeps the text, and for longer than the dialog would.
    <FormName value={undefined}>
      <TextField label="Title" {...bind('title')} />
      <div className={styles.pair}>
        <TextField label="Subtitle" {...bind('subtitle')} />
        <TextField label="Author" {...bind('author')} />
        <Select label="Page size" options={SIZES} {...bind('pageSize')} />
        <Fieldset label="Puzzles a page">
          <Segmented
            label="Puzzles a page"
            value={String(settings.perPage)}
            options={PER_PAGE.map((each) => ({ value: String(each), label: String(each) }))}
            onChange={(value) => onChange({ perPage: PER_PAGE.find((each) => String(each) === value) })}
          />
        </Fieldset>
        <NumberField label="Margins" unit="mm" integer {...MARGIN_LIMITS} {...bind('margin')} />
        <NumberField label="Extra for binding" unit="mm" integer {...GUTTER_LIMITS} {...bind('gutter')} />
      </div>
      <Select label="Chapters" options={CHAPTERS} {...bind('chapters')} />
      <Checkbox
        label="Title page, contents and rules"
        checked={settings.frontMatter}
        onChange={(frontMatter) => onChange({ frontMatter })}
      />
      <Checkbox
        label="Each puzzle’s name"
        checked={settings.names}
        onChange={(names) => onChange({ names })}
      />
    </FormName>
  )
}
