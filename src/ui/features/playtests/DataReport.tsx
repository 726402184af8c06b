import type { ReactNode } from 'react'
import { placesOf, type OddRows } from '#core/playtest/playtest'
import { count } from '#core/text'
import { quoted } from '#imports/sheet/columns'
import type { Observed } from '#project/observed'
import { Badge, type Tone } from '../../kit/Badge'
import { ToneIcon } from '../../kit/Notice'
import styles from './playtests.module.css'

interface DataReportProps {
  observed: Observed
  /** Whether the game has items for the levels to match. */
  hasItems: boolean
}

const EXAMPLE_IDS = 6
const FATES: Record<OddRows['treatment'], { label: string; tone: Tone }> = {
  counted: { label: 'Counted', tone: 'warning' },
  excluded: { label: 'Excluded', tone: 'warning' },
  unreadable: { label: 'Left out', tone: 'error' },
  ignored: { label: 'Left out', tone: 'info' },
}

/** Everything odd about a playtest file, with counts and examples. */
export function DataReport({ observed: { playtest, levels, unmatched }, hasItems }: DataReportProps) {
  const strangers = hasItems ? unmatched : []
  const loose = levels.filter(({ item, observation }) => item && item.id !== observation.level)
  const isClean = playtest.oddRows.length + playtest.notes.length + strangers.length === 0
  return (
    <ul className={styles.report} aria-label="Checks of the data">
      {isClean && (
        <Entry tone="success">No row looks odd{hasItems && ', and every level is one of the game’s'}.</Entry>
      )}
      {playtest.oddRows.map((odd) => (
        <Entry
          key={odd.kind}
          tone={FATES[odd.treatment].tone}
          examples={[placesOf(odd)]}
          aside={<Badge>{FATES[odd.treatment].label}</Badge>}
        >
          <strong>{count(odd.rows, 'row')}</strong> with {odd.trait}
        </Entry>
      ))}
      {strangers.length > 0 && (
        <Entry
          tone="warning"
          open
          aside={<Badge>Kept</Badge>}
          examples={[strangers.slice(0, EXAMPLE_IDS).map(quoted).join(', ')]}
        >
          <strong>{count(strangers.length, 'level id')}</strong> with no item in this game
        </Entry>
      )}
      {loose.length > 0 && (
        <Entry
          tone="info"
          examples={loose
            .slice(0, 2)
            .map(({ item, observation }) => `${quoted(observation.level)} is ${quoted(item!.id)}`)}
        >
          <strong>{count(loose.length, 'level id')}</strong> matched by name or by another spelling
        </Entry>
      )}
      {playtest.notes.map((note, at) => (
        <Entry key={at} tone="info">
          {note}
        </Entry>
      ))}
    </ul>
  )
}

interface EntryProps {
  tone: Tone
  examples?: string[]
  open?: boolean
  aside?: ReactNode
  children: ReactNode
}

function Entry({ tone, examples = [], open, aside, children }: EntryProps) {
  return (
    <li>
      <ToneIcon tone={tone} />
      <div>
        {children}
        {examples.length > 0 && (
          <details open={open}>
            <summary className="muted small">Examples</summary>
            {examples.map((example) => (
              <code key={example}>{example}</code>
            ))}
          </details>
        )}
      </div>
      {aside}
    </li>
  )
}
