import { RefreshCw } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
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
import { setQuery, useQueryParam } from '../../routing/router'
import { editWithUndo } from '../../store/undoable'
import styles from './Library.module.css'
import type { Listing } from './useListing'

const UNSCORED = ['unsolvable', 'undecided', 'invalid'] as const

export function Overview({ listing }: { listing: Listing }) {
  const { standings } = listing
  const { ladder, noun } = listing.rubric
  const spread = useMemo(() => spreadOf(ladder, standings), [ladder, standings])
  const most = Math.max(1, ...spread.tiers, ...UNSCORED.map((verdict) => spread[verdict]))
  return (
    <aside className={styles.overview} aria-label="Overview">
      <Panel title="Tiers">
        <div className={styles.tallies}>
          {ladder.map(({ id }, rank) => (
            <Tally
              key={id}
              filter="tier"
              value={id}
              amount={spread.tiers[rank] ?? 0}
              most={most}
              color={tierColor(rank, ladder.length)}
            >
              <TierBadge ladder={ladder} tier={id} />
            </Tally>
          ))}
          {UNSCORED.filter((verdict) => spread[verdict] > 0).map((verdict) => (
            <Tally
              key={verdict}
              filter="status"
              value={verdict}
              amount={spread[verdict]}
              most={most}
              color="var(--line-control)"
            >
              <VerdictBadge verdict={verdict} />
            </Tally>
          ))}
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

interface TallyProps {
  filter: string
  value: string
  amount: number
  most: number
  color: string
  children: ReactNode
}

function Tally({ filter, value, amount, most, color, children }: TallyProps) {
  const [chosen] = useQueryParam(filter)
  return (
    <button
      type="button"
      aria-pressed={chosen === value}
      onClick={() =>
        setQuery({ tier: undefined, status: undefined, [filter]: chosen === value ? undefined : value })
      }
    >
      {children} <Meter share={amount / most} color={color} />
      <span className="numeric">{formatNumber(amount)}</span>
    </button>
  )
}

function StoredLabels({ listing, settled }: { listing: Listing; settled: boolean }) {
  const { gameId, stale, rubric } = listing
  const labels = count(stale.size, 'label')
  function refresh(): void {
    const keys = [...stale].map((id) => keyOf(gameId, id))
    editWithUndo(`Refresh ${labels}`, (draft) => refreshLabels(draft, keys), `Refreshed ${labels}`)
  }
  if (stale.size === 0) {
    return (
      settled && (
        <Row className={styles.agreed}>
          <ToneIcon tone="success" />
          No stored label disagrees.
        </Row>
      )
    )
  }
  return (
    <Panel title="Stored labels">
      <Row align="baseline">
        <span>
          {count(stale.size, rubric.noun)} {stale.size === 1 ? 'is' : 'are'} stored with a tier, score or
          model version that disagrees with the measurement.
        </span>
      </Row>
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
