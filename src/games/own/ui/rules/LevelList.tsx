import clsx from 'clsx'
import { memo, useEffect, type KeyboardEvent } from 'react'
import { contentOf } from '#core/game'
import type { Item } from '#core/item'
import { VerdictBadge } from '#ui/components/StandingBadge'
import { useVirtualRows } from '#ui/kit/table/useVirtualRows'
import { navigate } from '#ui/routing/router'
import type { Legend } from '../../engine/detail'
import { game } from '../../game'
import { LevelPicture } from '../LevelPicture'
import { describeOutcome, type LevelResult } from './outcomes'
import { rulesPath } from './path'
import styles from './Rules.module.css'

const ROW_HEIGHT = 44

export function selectLevel(item: Item | undefined): void {
  if (item) navigate(rulesPath(item.game, item.id), { replace: true })
}

interface LevelListProps {
  results: readonly LevelResult[]
  selected: Item | undefined
  legend: Legend
}

export const LevelList = memo(function LevelList({ results, selected, legend }: LevelListProps) {
  const current = results.findIndex(({ item }) => item === selected)
  const { scroller, virtualizer, first, end } = useVirtualRows({
    count: results.length,
    rowHeight: ROW_HEIGHT,
    overscan: 4,
    query: undefined,
    startRow: () => current,
  })
  useEffect(() => virtualizer.scrollToIndex(current), [virtualizer, current])

  function step(event: KeyboardEvent): void {
    const to = { ArrowUp: current - 1, ArrowDown: current + 1, Home: 0, End: results.length - 1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    selectLevel(results[to]?.item)
  }

  return (
    <div
      ref={scroller}
      role="listbox"
      tabIndex={0}
      aria-label="Levels"
      aria-activedescendant={current >= first && current < end ? `rules-level-${current}` : undefined}
      className={styles.levels}
      onKeyDown={step}
    >
      <div style={{ height: results.length * ROW_HEIGHT, paddingTop: first * ROW_HEIGHT }}>
        {results.slice(first, end).map((result, offset) => (
          <div
            key={result.item.id}
            id={`rules-level-${first + offset}`}
            role="option"
            aria-selected={result.item === selected}
            aria-posinset={first + offset + 1}
            aria-setsize={results.length}
            className={clsx(styles.level, result.stale && styles.stale)}
            style={{ height: ROW_HEIGHT }}
            onClick={() => selectLevel(result.item)}
          >
            <Picture item={result.item} legend={legend} />
            <span className="truncate">{result.item.name}</span>
            <Answer {...result} />
          </div>
        ))}
      </div>
    </div>
  )
})

const Picture = memo(function Picture({ item, legend }: { item: Item; legend: Legend }) {
  const level = contentOf(game, item)
  return (
    <span className={styles.picture} aria-hidden>
      {level && level.rows.length > 0 && <LevelPicture level={level} legend={legend} gameId={item.game} />}
    </span>
  )
})

function Answer({ outcome, was }: LevelResult) {
  if (!outcome?.model.rules) return null
  const { measurement } = outcome
  return (
    <span className={styles.answer}>
      {was && <span className={styles.was}>was {was}</span>}
      {measurement.verdict === 'solved' ? (
        describeOutcome(measurement)
      ) : (
        <VerdictBadge verdict={measurement.verdict} />
      )}
    </span>
  )
}
