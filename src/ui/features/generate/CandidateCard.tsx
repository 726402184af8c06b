import { Suspense, useMemo } from 'react'
import type { Item } from '#core/item'
import { labelOf, type Rubric } from '#core/rating'
import { useView } from '../../catalogue/context'
import { TierBadge } from '../../components/TierBadge'
import type { Candidate } from './candidates'
import styles from './generate.module.css'

interface CandidateCardProps {
  candidate: Candidate
  gameId: string
  rubric: Rubric
  kind: 'radio' | 'checkbox'
  chosen: boolean
  onChange: (chosen: boolean) => void
  /** The pointer or the focus has come to it. */
  onLook: () => void
}

export function CandidateCard({
  candidate,
  gameId,
  rubric,
  kind,
  chosen,
  onChange,
  onLook,
}: CandidateCardProps) {
  const { rating } = candidate
  const Thumbnail = useView(rubric.game.id)?.Thumbnail
  const item = useMemo(
    (): Item => ({ ...candidate.item, game: gameId, order: 0, class: 'generated', tags: [] }),
    [candidate, gameId],
  )
  const uses = rating.mechanics.map((id) => labelOf(rubric.mechanics, id)).join(', ')
  return (
    <label className={styles.card} onPointerEnter={onLook}>
      {Thumbnail && (
        <span className={styles.picture} aria-hidden>
          <Suspense>
            <Thumbnail {...{ item, rating, rubric }} />
          </Suspense>
        </span>
      )}
      <span className={styles.line}>
        <input
          type={kind}
          name="candidate"
          checked={chosen}
          onFocus={onLook}
          onChange={(event) => onChange(event.target.checked)}
        />
        <strong className="truncate">{item.name}</strong>
        <span className={styles.score}>
          <span className="visually-hidden">Score </span>
          {rating.score}
        </span>
      </span>
      <span className={styles.line}>
        <TierBadge ladder={rubric.ladder} tier={rating.tier} />
        <span className="muted small truncate" title={uses}>
          {uses}
        </span>
      </span>
    </label>
  )
}
