import { capitalise, count } from '#core/text'
import { TierBadge } from '#ui/components/TierBadge'
import { viewPath } from '#ui/features/playtests/views'
import { LinkButton } from '#ui/kit/Button'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { Panel } from '#ui/kit/Layout'
import { useStandings } from '#ui/store/standings'
import { authorLabelOf, authorLabels } from '../engine/labels'

/** The labels that the source gave, against the tiers that were measured. */
export function AuthorLabels({ gameId }: { gameId: string }) {
  const standings = useStandings(gameId)
  const labels = authorLabels(standings.map(({ item }) => item))
  const ladder = standings[0]?.rubric.ladder
  if (!ladder || labels.length === 0) return null
  const labelled = standings.map(({ item, measuredTier }) => ({ label: authorLabelOf(item), measuredTier }))
  const tierColumn = (tier: string | undefined): Column<string> => ({
    header: tier === undefined ? 'No score' : <TierBadge ladder={ladder} tier={tier} />,
    numeric: true,
    cell: (label) =>
      labelled.filter((level) => level.label === label && level.measuredTier === tier).length || (
        <span className="muted">0</span>
      ),
  })
  return (
    <Panel
      title="Your labels against the measured tiers"
      description={`The source labels ${count(labelled.filter(({ label }) => label).length, 'level')}. Calibration takes the labels in this order, from easiest to hardest.`}
      actions={
        labels.length > 1 && (
          <LinkButton size="sm" href={viewPath(gameId, 'calibration')}>
            Calibrate
          </LinkButton>
        )
      }
    >
      <DataTable
        label="Labels against tiers"
        maxHeight={320}
        rows={labels}
        columns={[
          { header: 'Label', cell: capitalise },
          ...ladder.map(({ id }) => tierColumn(id)),
          tierColumn(undefined),
        ]}
      />
    </Panel>
  )
}
