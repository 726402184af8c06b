import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useState } from 'react'
import type { Measurement } from '#core/game'
import { groupBy } from '#core/group'
import { blockingFailures } from '#core/promotion'
import { count } from '#core/text'
import { BlockedMark } from '#ui/components/BlockedMark'
import { FailedChecks } from '#ui/components/FailedChecks'
import { StandingBadge, VerdictBadge } from '#ui/components/StandingBadge'
import { TierBadge } from '#ui/components/TierBadge'
import { IconButton } from '#ui/kit/Button'
import { Switch } from '#ui/kit/Choice'
import { formatNumber } from '#ui/kit/format'
import { Row, Section } from '#ui/kit/Layout'
import { Progress } from '#ui/kit/Progress'
import { useDelayedFlag } from '#ui/kit/useDelayedFlag'
import type { Puzzle } from '../../engine/puzzle'
import { game } from '../../game'
import { Miniature } from '../board/Miniature'
import type { SudokuRubric } from '../contract'
import styles from './Adding.module.css'
import { useMeasurements } from './useMeasurements'

interface NewPuzzle {
  id: string
  name: string
  content: Puzzle
}

interface Card extends NewPuzzle {
  measured: Measurement | undefined
}

interface NewPuzzlesProps {
  puzzles: readonly NewPuzzle[]
  rubric: SudokuRubric
  description?: string
}

const PAGE = 6

/** What an import would add, with the tiers and failed checks as they are found. Adding need not wait for them. */
export function NewPuzzles({ puzzles, rubric, description }: NewPuzzlesProps) {
  const measurements = useMeasurements(rubric, puzzles)
  const done = measurements.filter(Boolean).length
  const isSlow = useDelayedFlag(done < puzzles.length)
  const [wantsBlocked, setWantsBlocked] = useState(false)
  const [page, setPage] = useState(0)
  const cards = puzzles.map(({ id, name, content }, at): Card => ({
    id,
    name,
    content,
    measured: measurements[at],
  }))
  const blocked = cards.filter(({ measured }) => blockingFailures(game, measured).length > 0)
  const listed = wantsBlocked && blocked.length > 0 ? blocked : cards
  const lastPage = Math.ceil(listed.length / PAGE) - 1
  const at = Math.min(page, lastPage)

  function filter(onlyBlocked: boolean): void {
    setWantsBlocked(onlyBlocked)
    setPage(0)
  }

  const actions = cards.length > PAGE && (
    <Row>
      {blocked.length > 0 && <Switch label="Only those that fail" checked={wantsBlocked} onChange={filter} />}
      <IconButton
        size="sm"
        icon={ChevronLeft}
        label="Earlier puzzles"
        disabled={at === 0}
        onClick={() => setPage(at - 1)}
      />
      <span className="muted numeric small">
        {formatNumber(at + 1)} of {formatNumber(lastPage + 1)}
      </span>
      <IconButton
        size="sm"
        icon={ChevronRight}
        label="Later puzzles"
        disabled={at === lastPage}
        onClick={() => setPage(at + 1)}
      />
    </Row>
  )
  return (
    <Section title={`${count(puzzles.length, 'new puzzle')} with one solution`} {...{ description, actions }}>
      {cards.length > PAGE && <TierCounts cards={cards} rubric={rubric} />}
      {isSlow && (
        <Progress label="Rating. You can add them without waiting." done={done} total={puzzles.length} />
      )}
      <ul className={styles.gallery} aria-label="Puzzles">
        {listed.slice(at * PAGE, (at + 1) * PAGE).map(({ id, name, content, measured }) => {
          const rating = measured && { ...measured, modelVersion: rubric.model.modelVersion }
          return (
            <li key={id}>
              <div>
                <Miniature givens={content.givens} />
              </div>
              <span className="truncate small" title={name}>
                {name}
              </span>
              <span className={styles.badges}>
                <StandingBadge standing={{ rating, rubric, effectiveTier: rating?.tier }} />
                <BlockedMark standing={{ rating, rubric }} />
              </span>
            </li>
          )
        })}
      </ul>
      <FailedChecks rubric={rubric} items={blocked} consequence="can be added, but cannot ship" />
    </Section>
  )
}

function TierCounts({ cards, rubric: { ladder } }: { cards: readonly Card[]; rubric: SudokuRubric }) {
  const byTier = groupBy(cards, ({ measured }) => measured && (measured.tier ?? 'undecided'))
  return (
    <ul className={styles.tiers} aria-label="Tiers">
      {[...ladder.map(({ id }) => id), 'undecided']
        .filter((tier) => byTier.has(tier))
        .map((tier) => (
          <li key={tier}>
            {tier === 'undecided' ? (
              <VerdictBadge verdict={tier} />
            ) : (
              <TierBadge ladder={ladder} tier={tier} />
            )}
            <b className="numeric">{formatNumber(byTier.get(tier)!.length)}</b>
          </li>
        ))}
    </ul>
  )
}
