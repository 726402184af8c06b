import { ArrowRight } from 'lucide-react'
import type { ModelChange } from '#core/model-changes'
import type { Standing } from '#core/standing'
import { labelOf } from '#core/term'
import { count } from '#core/text'
import type { ModelImpact, Shift } from '#project/model-impact'
import { StandingBadge } from '../../components/StandingBadge'
import { DataTable, type Column } from '../../kit/DataTable'
import { formatNumber } from '../../kit/format'
import { Grid, Row, Section } from '../../kit/Layout'
import { ToneIcon } from '../../kit/Notice'
import { Stat } from '../../kit/Stat'
import { ChangeTable } from './ChangeTable'
import styles from './Model.module.css'

const MAX_LISTED = 200

const measuredLabel = ({ rubric, measuredTier }: Standing) =>
  measuredTier ? labelOf(rubric.ladder, measuredTier) : 'no tier'

const SHIFT_COLUMNS: Column<Shift>[] = [
  { header: 'Name', cell: ({ after }) => after.item.name },
  {
    header: 'Tier',
    cell: ({ before, after }) => (
      <Row wrap>
        <StandingBadge standing={before} />
        <ArrowRight role="img" aria-label="becomes" className="muted" />
        <StandingBadge standing={after} />
        {before.inEffect && (
          <span className="muted small">
            {after.inEffect
              ? `Its override holds; it now measures ${measuredLabel(after)}`
              : 'Its override stops counting'}
          </span>
        )}
      </Row>
    ),
  },
  { header: 'Score now', numeric: true, cell: ({ before }) => formatNumber(before.rating?.score) },
  { header: 'After', numeric: true, cell: ({ after }) => formatNumber(after.rating?.score) },
]

interface ImpactReportProps {
  gameId: string
  impact: ModelImpact
  changes: readonly ModelChange[]
  noun: string
}

export function ImpactReport({ gameId, impact, changes, noun }: ImpactReportProps) {
  const { items, rescored, moved, ramps, staled, needReview } = impact
  const breaking = ramps.filter(({ broken }) => broken.length > 0)
  const hasError = breaking.some(({ broken }) => broken.some(({ severity }) => severity === 'error'))
  const approvals = staled.filter(({ before }) => before.status === 'approved').length
  return (
    <>
      <Grid min={130} className={styles.figures}>
        <Stat label="Scores that change" value={formatNumber(rescored)} hint={`of ${count(items, noun)}`} />
        <Stat
          label="Tiers that change"
          value={formatNumber(moved.length)}
          tone={moved.length > 0 ? 'warning' : undefined}
        />
        <Stat
          label="Ramps that break"
          value={breaking.length}
          tone={hasError ? 'error' : breaking.length > 0 ? 'warning' : undefined}
        />
        <Stat
          label="Approvals that go stale"
          value={approvals}
          tone={approvals > 0 ? 'warning' : undefined}
        />
      </Grid>
      {moved.length > 0 && (
        <Section
          title="Tiers"
          description={
            moved.length > MAX_LISTED && `The first ${MAX_LISTED} of ${formatNumber(moved.length)}.`
          }
        >
          <DataTable
            label="Items that change tier"
            columns={SHIFT_COLUMNS}
            rows={moved.slice(0, MAX_LISTED)}
            maxHeight={240}
          />
        </Section>
      )}
      {ramps.map(({ track, broken, mended }) => (
        <Section key={track.id} title={`Track: ${track.title}`}>
          <ul className={styles.consequences}>
            {broken.slice(0, MAX_LISTED).map(({ severity, message }, at) => (
              <li key={at}>
                <ToneIcon tone={severity} label={`New ${severity}`} />
                {message}
              </li>
            ))}
            {broken.length > MAX_LISTED && <li>And {formatNumber(broken.length - MAX_LISTED)} more.</li>}
            {mended.length > 0 && (
              <li>
                <ToneIcon tone="success" />
                It mends {count(mended.length, 'problem')} that the track has now.
              </li>
            )}
          </ul>
        </Section>
      ))}
      {staled.length + needReview.length > 0 && (
        <Section title="Reviews">
          <ul className={styles.consequences}>
            {staled.map(({ before: { item, status } }) => (
              <li key={item.id}>
                <ToneIcon tone="warning" />
                The {status === 'approved' ? 'approval of' : 'open request for'} “{item.name}” goes stale, and
                must be requested again.
              </li>
            ))}
            {needReview.map(({ after: { item } }) => (
              <li key={`needs ${item.id}`}>
                <ToneIcon tone="warning" />
                The override of “{item.name}” now needs an approval.
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title="Changes to the model">
        <ChangeTable gameId={gameId} changes={changes} from="Now" to="After" />
      </Section>
    </>
  )
}
