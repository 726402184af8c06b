import { Suspense, useMemo } from 'react'
import type { Item } from '#core/item'
import { labelOf } from '#core/term'
import { useView } from '../../catalogue/context'
import { TierBadge } from '../../components/TierBadge'
import styles from './generate.module.css'
import type { BatchState } from './useBatch'
import type { Candidate } from './useCandidates'

interface CandidateCardProps {
  state: BatchState
  candidate: Candidate
  isChosen: boolean
  /** The pointer or the focus has come to it. */
  onLook: () => void
}

export function CandidateCard({ state, candidate, isChosen, onLook }: CandidateCardProps) {
  const { gameId, rubric } = state
  const { item, rating, caption } = candidate
  const Thumbnail = useView(rubric.game.id)?.Thumbnail
  // A growing batch draws its cards ten times a second.
  const picture = useMemo(() => {
    const whole: Item = { ...item, game: gameId, order: 0, class: 'generated', tags: [] }
    return Thumbnail && <Thumbnail item={whole} rating={rating} rubric={rubric} />
  }, [Thumbnail, item, gameId, rating, rubric])
  const uses = rating.mechanics.map((id) => labelOf(rubric.mechanics, id)).join(', ')
  return (
    <label className={styles.card} onPointerEnter={onLook}>
      {picture && (
        <span className={styles.picture} aria-hidden>
          <Suspense>{picture}</Suspense>
        </span>
      )}
      <span className={styles.line}>
        <input
          type={state.single ? 'radio' : 'checkbox'}
          name="candidate"
          checked={isChosen}
          onFocus={onLook}
          onChange={() => state.toggle(candidate)}
        />
        <strong className="truncate" title={item.name}>
          {item.name}
        </strong>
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
      {caption && <span className={`${styles.caption} muted small`}>{caption}</span>}
    </label>
  )
}
