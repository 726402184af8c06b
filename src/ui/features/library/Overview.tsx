import { RefreshCw } from 'lucide-react'
import { useMemo } from 'react'
import { spreadOf } from '#core/spread'
import { count } from '#core/text'
import { refreshLabels } from '#project/edits/items'
import { keyOf } from '#project/project'
import { ScoreSpread } from '../../components/ScoreSpread'
import { VerdictBadge } from '../../components/StandingBadge'
import { TierBadge, tierColor } from '../../components/TierBadge'
import { Button } from '../../kit/Button'
import { formatNumber } from '../../kit/format'
import { Panel, Row } from '../../kit/Layout'
import { ToneIcon } from '../../kit/Notice'
import { Meter, Progress } from '../../kit/Progress'
import { setQuery, useQuery } from '../../routing/router'
import { editWithUndo } from '../../store/undoable'
import { EditedCells } from './EditedCells'
import styles from './Library.module.css'
import type { Listing } from './useListing'

const UNSCORED = ['unsolvable', 'undecided', 'invalid'] as const

export function Overview({ listing }: { listing: Listing }) {
  const { standings } = listing
  const { ladder, noun } = listing.rubric
  const spread = useMemo(() => spreadOf(ladder, standings), [ladder, standings])
  const query = useQuery()
  const tallies = [
    ...ladder.map(({ id }, rank) => ({
      filter: 'tier',
      value: id,
      amount: spread.tiers[rank] ?? 0,
      color: tierColor(rank, ladder.length),
      badge: <TierBadge ladder={ladder} tier={id} />,
    })),
    ...UNSCORED.filter((verdict) => spread[verdict] > 0).map((verdict) => ({
      filter: 'status',
      value: verdict,
      amount: spread[verdict],
      color: 'var(--line-control)',
      badge: <VerdictBadge verdict={verdict} />,
    })),
  ]
  const most = Math.max(1, ...tallies.map(({ amount }) => amount))
  return (
    <aside className={styles.overview} aria-label="Overview">
      <EditedCells listing={listing} />
      <Panel title="Tiers">
        <div className={styles.tallies}>
          {tallies.map(({ filter, value, amount, color, badge }) => {
            const pressed = query.get(filter) === value
            const toggle = () =>
              setQuery({ tier: undefined, status: undefined, [filter]: pressed ? undefined : value })
            return (
              <button key={`${filter}:${value}`} type="button" aria-pressed={pressed} onClick={toggle}>
                {badge} <Meter share={amount / most} color={color} />
                <span className="numeric">{formatNumber(amount)}</span>
              </button>
            )
          })}
        </div>
        {spread.waiting > 0 && (
          <Progress label="Measuring" done={standings.length - spread.waiting} total={standings.length} />
        )}
      </Panel>
      <ScoreSpread title="Scores" spread={spread} ladder={ladder} noun={noun} height={132} />
      <StoredLabels listing={listing} settled={spread.waiting === 0} />
    </aside>
  )
}

function StoredLabels({ listing, settled }: { listing: Listing; settled: boolean }) {
  const { gameId, stale, rubric, standings } = listing
  const labels = count(stale.size, 'label')
  function refresh(): void {
    const keys = [...stale].map((id) => keyOf(gameId, id))
    editWithUndo(`Refresh ${labels}`, (draft) => refreshLabels(draft, keys), `Refreshed ${labels}`)
  }
  if (stale.size === 0) {
    const storesLabels = rubric.game.ownFiles !== undefined || standings.some(({ item }) => item.stored)
    return (
      settled &&
      storesLabels && (
        <Row className={styles.agreed}>
          <ToneIcon tone="success" />
          No stored label disagrees.
        </Row>
      )
    )
  }
  return (
    <Panel title="Stored labels">
      <span>
        {count(stale.size, rubric.noun)} {stale.size === 1 ? 'is' : 'are'} stored with a tier, score or model
        version that disagrees with the measurement.
      </span>
      <Row wrap>
        <Button size="sm" icon={RefreshCw} onClick={refresh}>
          Refresh {labels}
        </Button>
        <Button
          size="sm"
          variant="ghost"
          onClick={() => setQuery({ status: 'stale', tier: undefined, columns: 'name|tier|score|stored' })}
        >
          Show them
        </Button>
      </Row>
    </Panel>
  )
}
