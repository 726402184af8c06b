import clsx from 'clsx'
import { ChevronDown, RotateCcw } from 'lucide-react'
import type { Phrase, Reading, SampleRow } from '#imports/reading'
import type { Recipe } from '#imports/recipe'
import { Badge } from '../../../kit/Badge'
import { Button } from '../../../kit/Button'
import { DataTable } from '../../../kit/DataTable'
import { Section } from '../../../kit/Layout'
import { Menu, MenuCheck, MenuLabel, MenuRadios } from '../../../kit/Menu'
import { ToneIcon } from '../../../kit/Notice'
import styles from './sheets.module.css'

interface ReadingViewProps {
  reading: Reading
  onCorrect: (settings: Recipe) => void
  /** Drops the corrections, and any recipe of an earlier file. */
  onReset?: () => void
}

/** What an import takes a file to be, in sentences whose phrases are menus, beside rows of the file. */
export function ReadingView({ reading, onCorrect, onReset }: ReadingViewProps) {
  const reset = onReset && (
    <Button size="sm" variant="ghost" icon={RotateCcw} onClick={onReset}>
      Guess again
    </Button>
  )
  return (
    <div className={styles.reading}>
      <Section title="How it is read" description="Click a marked phrase to correct it." actions={reset}>
        <ul className={styles.sentences}>
          {reading.sentences.map(({ parts, warning }, at) => (
            <li key={sentenceKey(reading, at)} className={clsx(warning && styles.warning)}>
              {warning && <ToneIcon tone="warning" label="Warning" />}
              <p>
                {parts.map((part, place) =>
                  typeof part === 'string' ? (
                    part
                  ) : (
                    <PhraseMenu key={place} phrase={part} onCorrect={onCorrect} />
                  ),
                )}
              </p>
            </li>
          ))}
        </ul>
      </Section>
      <Section
        title="Rows of the file"
        description="A few, with what each became."
        className={styles.samples}
      >
        <SampleRows reading={reading} />
      </Section>
    </div>
  )
}

/** A correction adds and removes sentences. One that stays keeps its focus, and its menu if that is open. */
function sentenceKey({ sentences }: Reading, at: number): string {
  const labels = sentences.map(({ parts }) => parts.find((part) => typeof part !== 'string')?.label)
  return `${labels[at]} ${labels.slice(0, at).filter((label) => label === labels[at]).length}`
}

function PhraseMenu({ phrase, onCorrect }: { phrase: Phrase } & Pick<ReadingViewProps, 'onCorrect'>) {
  const { text, label, choices, multiple, literal } = phrase
  const trigger = (
    <button
      type="button"
      className={clsx(styles.phrase, literal && styles.literal)}
      aria-label={`${label}: ${text}`}
    >
      {text}
      <ChevronDown />
    </button>
  )
  return (
    <Menu trigger={trigger} align="start">
      <MenuLabel>{label}</MenuLabel>
      {multiple ? (
        choices.map((choice) => (
          <MenuCheck key={choice.label} checked={choice.current} onChange={() => onCorrect(choice.settings)}>
            {choice.label}
          </MenuCheck>
        ))
      ) : (
        <MenuRadios
          labels={choices.map((choice) => choice.label)}
          chosen={choices.findIndex(({ current }) => current)}
          onChoose={(at) => onCorrect(choices[at]!.settings)}
        />
      )}
    </Menu>
  )
}

const MAX_SHOWN_COLUMNS = 30

function SampleRows({ reading: { headers, roles, samples } }: Pick<ReadingViewProps, 'reading'>) {
  const roleOf = new Map(roles)
  const usedFirst = [...headers.entries()].sort(
    ([, a], [, b]) => Number(roleOf.has(b)) - Number(roleOf.has(a)),
  )
  const source = usedFirst.slice(0, MAX_SHOWN_COLUMNS).map(([at, header]) => ({
    header: (
      <div className={styles.header}>
        {header}
        {roleOf.has(header) && <Badge tone="info">{roleOf.get(header)}</Badge>}
      </div>
    ),
    cell: ({ cells }: SampleRow) => (
      <div className={clsx(styles.cell, 'truncate', !roleOf.has(header) && 'muted')} title={cells[at]}>
        {cells[at]}
      </div>
    ),
  }))
  return (
    <DataTable
      label="Rows of the file"
      className={styles.rows}
      rows={samples}
      columns={[
        { header: 'Line', numeric: true, cell: ({ line }) => <span className="muted">{line}</span> },
        {
          header: 'Became',
          cell: ({ became, leftOut }) => (
            <div className={clsx(styles.became, leftOut && styles.leftOut)}>{became}</div>
          ),
        },
        ...source,
      ]}
    />
  )
}
