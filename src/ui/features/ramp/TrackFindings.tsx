import clsx from 'clsx'
import { Link } from 'wouter'
import type { Finding } from '#core/finding'
import { UNMEASURED } from '#core/ramp/pace'
import type { Ramp } from '#core/ramp/ramp'
import { count } from '#core/text'
import { Panel } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'
import { causePath } from '../../routing/causePath'
import { paths } from '../../routing/paths'
import { FindingRow } from '../problems/FindingRow'
import styles from './ramp.module.css'

/** Working out fixes takes a pass over the track for each trial, so only this many are listed at once. */
const MAX_LISTED = 8

const reveal = (row: HTMLElement | null) => row?.scrollIntoView({ block: 'nearest' })

export function TrackFindings({
  ramp,
  findings,
  cursor,
}: {
  ramp: Ramp
  findings: readonly Finding[]
  cursor: number
}) {
  if (findings.length === 0) {
    if (ramp.ranks.includes(UNMEASURED)) return <Notice>Measuring this track’s items…</Notice>
    return ramp.ranks.length > 0 && <Notice tone="success">This track keeps the ramp policy.</Notice>
  }
  const errors = findings.filter(({ severity }) => severity === 'error')
  const warnings = findings.filter(({ severity }) => severity === 'warning')
  const listed = [...errors, ...warnings].filter(
    (finding, index) => index < MAX_LISTED || finding.slot === cursor,
  )
  const current = listed.find(({ slot }) => slot === cursor)
  const title = [
    errors.length > 0 && count(errors.length, 'error'),
    warnings.length > 0 && count(warnings.length, 'warning'),
  ]
  return (
    <Panel
      flush
      title={title.filter(Boolean).join(', ')}
      description={!ramp.isMain && 'Off the main track, a breach is only a warning.'}
      className={styles.findings}
    >
      <ul aria-label="Problems of this track" className={clsx(styles.scroller, 'small')}>
        {listed.map((finding, index) => (
          <li
            key={index}
            ref={finding === current ? reveal : undefined}
            className={finding.slot === cursor ? styles.current : undefined}
          >
            <FindingRow finding={finding}>
              <Link href={causePath(finding)} replace={causePath(finding).startsWith(paths.ramp())}>
                <b>Slot {(finding.slot ?? 0) + 1}.</b> {finding.message}
              </Link>
            </FindingRow>
          </li>
        ))}
        {findings.length > listed.length && (
          <li className={styles.more}>
            <Link href={paths.problems}>{findings.length - listed.length} more in Problems</Link>
          </li>
        )}
      </ul>
    </Panel>
  )
}
