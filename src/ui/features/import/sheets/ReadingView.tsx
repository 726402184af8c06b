import clsx from 'clsx'
import { ChevronDown, RotateCcw, Undo2 } from 'lucide-react'
import { useLayoutEffect, useRef } from 'react'
import { count } from '#core/text'
import type { Phrase, Reading } from '#imports/reading'
import type { Recipe } from '#imports/recipe'
import { Badge } from '../../../kit/Badge'
import { Button } from '../../../kit/Button'
import { Row, Section } from '../../../kit/Layout'
import { Menu, MenuCheck, MenuLabel, MenuRadios } from '../../../kit/Menu'
import { ToneIcon } from '../../../kit/Notice'
import { Spinner } from '../../../kit/Progress'
import { SampleRows } from './SampleRows'
import styles from './sheets.module.css'
import type { FileImport } from './useFileImport'

export type Corrections = Pick<FileImport<unknown>, 'running' | 'correct' | 'undo' | 'reset'>

/** What an import takes a file to be, in sentences whose phrases are menus, beside rows of the file. */
export function ReadingView({ reading, corrections }: { reading: Reading; corrections: Corrections }) {
  const { running, correct, undo, reset } = corrections
  const list = useRef<HTMLUListElement>(null)
  const corrected = useRef<string>(undefined)

  // A correction can remove the control that made it. The keyboard then carries on from its like, or from the top.
  useLayoutEffect(() => {
    if (corrected.current === undefined || !list.current) return
    const phrases = [...list.current.querySelectorAll('button')]
    if (document.activeElement?.contains(list.current))
      (phrases.find(({ dataset }) => dataset.label === corrected.current) ?? phrases[0])?.focus()
    corrected.current = undefined
  }, [reading])

  const from = (label: string, change: () => void) => {
    corrected.current = label
    change()
  }
  // In a long reading, they can be out of sight.
  const warnings = reading.sentences.filter(({ warning }) => warning).length
  const title = (
    <Row>
      How it is read
      {warnings > 0 && <Badge tone="warning">{count(warnings, 'warning')}</Badge>}
    </Row>
  )
  const actions = (
    <>
      {running && <Spinner label="Reading" />}
      {undo && (
        <Button size="sm" variant="ghost" icon={Undo2} onClick={() => from('', undo)}>
          Step back
        </Button>
      )}
      {reset && (
        <Button size="sm" variant="ghost" icon={RotateCcw} onClick={() => from('', reset)}>
          Guess again
        </Button>
      )}
    </>
  )
  return (
    <div className={styles.reading}>
      <Section title={title} description="Click a marked phrase to correct it." actions={actions}>
        <ul ref={list} className={styles.sentences} aria-busy={running}>
          {reading.sentences.map(({ parts, warning }, at) => (
            <li key={sentenceKey(reading, at)} className={clsx(warning && styles.warning)}>
              {warning && <ToneIcon tone="warning" label="Warning" />}
              <p>
                {parts.map((part, place) =>
                  typeof part === 'string' ? (
                    part.replace(BEFORE_UNIT, '\u00a0')
                  ) : (
                    <PhraseMenu
                      key={place}
                      phrase={part}
                      isStale={running}
                      onCorrect={(settings) => from(part.label, () => correct(settings))}
                    />
                  ),
                )}
              </p>
            </li>
          ))}
        </ul>
      </Section>
      <SampleRows reading={reading} />
    </div>
  )
}

const BEFORE_UNIT = /(?<=\d) (?=(ms|s|min|h)\b)/g

/** A correction adds and removes sentences. One that stays keeps its focus, and its menu if that is open. */
function sentenceKey({ sentences }: Reading, at: number): string {
  const labels = sentences.map(({ parts }) => parts.find((part) => typeof part !== 'string')?.label)
  return `${labels[at]} ${labels.slice(0, at).filter((label) => label === labels[at]).length}`
}

interface PhraseMenuProps {
  phrase: Phrase
  /** A newer reading is on its way. A tick's settings hold the other ticks too, so it would undo the last one. */
  isStale: boolean
  onCorrect: (settings: Recipe) => void
}

function PhraseMenu({ phrase, isStale, onCorrect }: PhraseMenuProps) {
  const { text, label, choices, multiple, literal } = phrase
  const trigger = (
    <button
      type="button"
      className={clsx(styles.phrase, literal && styles.literal)}
      data-label={label}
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
          <MenuCheck
            key={choice.label}
            checked={choice.current}
            disabled={isStale}
            onChange={() => onCorrect(choice.settings)}
          >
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
