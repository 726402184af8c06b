import { Suspense, useMemo } from 'react'
import type { Item } from '#core/item'
import { labelOf } from '#core/term'
import { useView } from '../../catalogue/context'
import { TierBadge } from '../../components/TierBadge'
import type { Candidate } from './batch'
import styles from './generate.module.css'
import type { BatchState } from './useBatch'

interface CandidateCardProps {
  batch: BatchState
  candidate: Candidate
  /** The pointer or the focus has come to it. */
  onLook: () => void
}

export function CandidateCard({ batch, candidate: { item, rating, caption }, onLook }: CandidateCardProps) {
  const { gameId, rubric } = batch
  const Thumbnail = useView(rubric.game.id)?.Thumbnail
  // A growing batch draws its cards ten times a second.
  const picture = useMemo(() => {
    const whole: Item = { ...item, game: gameId, order: 0, class: 'generated', tags: [] }
    return Thumbnail && <Thumbnail item={whole} rating={rating} rubric={rubric} />
  }, [Thumbnail, item, gameId, rating, rubric])
  const isNew = batch.fresh.includes(item)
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
          type={batch.single ? 'radio' : 'checkbox'}
          name="candidate"
          checked={batch.chosen.includes(item)}
          disabled={!isNew}
          onFocus={onLook}
          onChange={() => batch.toggle(item)}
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
          {isNew ? uses : 'Already in the library'}
        </span>
      </span>
      {caption && <span className={`${styles.caption} muted small`}>{caption}</span>}
    </label>
  )
}
