import { useState } from 'react'
import type { Game } from '#core/game'
import { sameJson } from '#core/json'
import { evenBounds, withStarts } from '#core/ranges'
import { MAX_SCORE, type TierBound } from '#core/scoring'
import { balanced, totalWeight, withWeight } from '#core/scoring-edits'
import { labelOf, type Term } from '#core/term'
import { TierBadge } from '../../components/TierBadge'
import { Button } from '../../kit/Button'
import { NumberField } from '../../kit/Field'
import { formatNumber, formatPercent } from '../../kit/format'
import { Panel, Stack } from '../../kit/Layout'
import type { ModelDraft } from './draft'
import styles from './Model.module.css'
import { WeightField } from './WeightField'

export function Weights({ game, draft: { model, scoring, setScoring } }: { game: Game; draft: ModelDraft }) {
  const { parts, offset } = scoring
  const total = totalWeight(parts)
  const scaledByGame = Math.abs(totalWeight(game.scoring(model).parts) - total) > 0.005
  // A fitted model has an intercept, and its weights owe nothing to 100%.
  const unbalanced = offset === undefined && parts.length > 0 && Math.abs(total - 1) > 0.005
  return (
    <Panel
      title="Weights"
      description={
        unbalanced
          ? `They add up to ${formatPercent(total, 1)}${scaledByGame ? ', and count in proportion' : ''}.`
          : offset === undefined
            ? 'Each part’s share of the score.'
            : 'How much of each part’s value is added. They need not come to 100%.'
      }
      actions={
        unbalanced && (
          <Button size="sm" onClick={() => setScoring({ ...scoring, parts: balanced(parts) })}>
            Scale to 100%
          </Button>
        )
      }
    >
      <Stack gap={1} className={styles.weights}>
        {parts.map(({ id, label, weight }) => (
          <WeightField
            key={id}
            inline
            label={label}
            name={`${label}: weight`}
            weight={weight}
            onChange={(next) => setScoring({ ...scoring, parts: withWeight(parts, id, next) })}
          />
        ))}
        {offset !== undefined && (
          <NumberField
            inline
            label="Added to every score"
            value={offset}
            onChange={(next) => setScoring({ ...scoring, offset: next })}
          />
        )}
      </Stack>
    </Panel>
  )
}

interface TierBoundsProps {
  ladder: readonly Term[]
  bounds: readonly TierBound[]
  /** How many items each tier holds, by rank. */
  counts: readonly number[]
  scores: readonly number[]
  onChange: (bounds: TierBound[]) => void
}

export function TierBounds({ ladder, bounds, counts, scores, onChange }: TierBoundsProps) {
  const starts = bounds.map(({ min }) => min)
  // A start pushes the later ones ahead of it. They go back to where they were asked to be when it is corrected.
  const [asked, setAsked] = useState(starts)
  if (!sameJson(withStarts(bounds, asked), withStarts(bounds, starts))) setAsked(starts)

  function move(rank: number, start: number): void {
    const next = asked.with(rank, start)
    setAsked(next)
    onChange(withStarts(bounds, next))
  }

  return (
    <Panel
      title="Tier bounds"
      actions={
        scores.length >= bounds.length && (
          <Button size="sm" variant="ghost" onClick={() => onChange(evenBounds(bounds, scores))}>
            Share evenly
          </Button>
        )
      }
    >
      <table className={styles.bounds} aria-label="Tier bounds">
        <thead>
          <tr>
            <th>Tier</th>
            <th>From</th>
            <th>To</th>
            <th>Holds</th>
          </tr>
        </thead>
        <tbody>
          {bounds.map(({ tier, min, max }, rank) => (
            <tr key={tier}>
              <th scope="row">
                <TierBadge ladder={ladder} tier={tier} />
              </th>
              <td>
                {rank === 0 ? (
                  min
                ) : (
                  <NumberField
                    hideLabel
                    integer
                    label={`${labelOf(ladder, tier)} starts at`}
                    value={min}
                    min={(starts[rank - 1] ?? 0) + 1}
                    max={MAX_SCORE - (bounds.length - 1 - rank)}
                    onChange={(start) => move(rank, start)}
                  />
                )}
              </td>
              <td>{max}</td>
              <td>{formatNumber(counts[rank])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  )
}
