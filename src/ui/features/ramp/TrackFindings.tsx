import clsx from 'clsx'
import { useMemo } from 'react'
import { Link } from 'wouter'
import type { Finding } from '#core/finding'
import { kindsOf } from '#core/finding-groups'
import { UNMEASURED } from '#core/ramp/pace'
import type { Ramp } from '#core/ramp/ramp'
import { count } from '#core/text'
import { Panel } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'
import { paths, withQuery } from '../../routing/paths'
import { useProjectCheck } from '../../store/useFindings'
import { KindList } from '../problems/KindList'
import styles from './ramp.module.css'

export function TrackFindings({
  ramp,
  findings,
  cursor,
}: {
  ramp: Ramp
  findings: readonly Finding[]
  cursor: number
}) {
  const { game, id } = ramp.track
  const kinds = useMemo(() => kindsOf(findings), [findings])
  const accepted = useProjectCheck().accepted.filter(
    ({ finding }) => finding.gameId === game && finding.trackId === id,
  )
  const acceptedLink = accepted.length > 0 && (
    <Link href={withQuery(paths.problems, { game, severity: 'accepted' })}>
      {count(accepted.length, 'warning')} accepted as intended
    </Link>
  )
  if (findings.length === 0) {
    if (ramp.ranks.includes(UNMEASURED)) return <Notice>Measuring this track’s items…</Notice>
    if (acceptedLink)
      return <Notice tone="success">This track has no open problem, and {acceptedLink}.</Notice>
    return ramp.ranks.length > 0 && <Notice tone="success">This track keeps the ramp policy.</Notice>
  }
  const errors = findings.filter(({ severity }) => severity === 'error').length
  const warnings = findings.length - errors
  const title = [errors > 0 && count(errors, 'error'), warnings > 0 && count(warnings, 'warning')]
  const description = (!ramp.isMain || acceptedLink) && (
    <>
      {!ramp.isMain && 'Off the main track, a breach is only a warning. '}
      {acceptedLink}
    </>
  )
  return (
    <Panel
      flush
      title={title.filter(Boolean).join(', ')}
      description={description}
      className={styles.findings}
    >
      <KindList
        label="Problems of this track"
        {...{ kinds, cursor }}
        className={clsx(styles.scroller, 'small')}
      />
    </Panel>
  )
}
