import clsx from 'clsx'
import { ArrowRight } from 'lucide-react'
import { memo } from 'react'
import { contentOf } from '#core/game'
import type { Item } from '#core/item'
import type { Rating, Rubric } from '#core/rating'
import { StandingBadge } from '#ui/components/StandingBadge'
import { formatNumber } from '#ui/kit/format'
import { Row } from '#ui/kit/Layout'
import { VirtualGrid } from '#ui/kit/table/VirtualGrid'
import type { Legend } from '../../engine/detail'
import type { LevelSet } from '../../engine/sources/level-set'
import { game } from '../../game'
import { useLegend } from '../board/useLegend'
import { LevelPicture } from '../LevelPicture'
import styles from './Import.module.css'
import type { ImportPlan, PlannedLevel } from './useImportPlan'

interface LevelCardsProps extends Pick<LevelSet, 'images'> {
  label: string
  levels: readonly PlannedLevel[]
  plan: ImportPlan
  ratingOf: (item: Item) => Rating | undefined
}

/** A picture and a score for each level. A changed level shows what it was beside what it becomes. */
export function LevelCards({ label, levels, plan: { rubric }, images, ratingOf }: LevelCardsProps) {
  const legend = useLegend(rubric.model)
  const isRoomy = levels.length <= 6 || contentOf(game, levels[0]?.item)?.map !== undefined
  const side = (item: Item, ownImages: LevelSet['images']) => (
    <div className={styles.side}>
      <Picture item={item} legend={legend} images={ownImages} />
      <Score rating={ratingOf(item)} rubric={rubric} />
    </div>
  )
  return (
    <div className={styles.cards}>
      <VirtualGrid
        label={label}
        query={label}
        items={levels}
        keyOf={({ item }) => item.id}
        minCardWidth={levels[0]?.before ? 360 : isRoomy ? 240 : 150}
        cardClassName={levels[0]?.before && styles.pair}
        rowHeight={isRoomy ? 220 : 168}
      >
        {({ item, before }) => (
          <>
            <span className={clsx(styles.name, 'truncate')} title={item.name}>
              {item.name}
            </span>
            <div className={styles.sides}>
              {before && side(before, undefined)}
              {before && <ArrowRight role="img" aria-label="becomes" className="muted" />}
              {side(item, images)}
            </div>
          </>
        )}
      </VirtualGrid>
    </div>
  )
}

const Picture = memo(function Picture({
  item,
  ...looks
}: { item: Item; legend: Legend } & Pick<LevelSet, 'images'>) {
  const level = contentOf(game, item)
  return (
    <div className={styles.picture}>
      {level && <LevelPicture level={level} gameId={item.game} {...looks} />}
    </div>
  )
})

function Score({ rating, rubric }: { rating: Rating | undefined; rubric: Rubric }) {
  return (
    <Row justify="space-between" title={rating?.summary}>
      <StandingBadge standing={{ rating, rubric, effectiveTier: rating?.tier }} />
      <span className="numeric">{formatNumber(rating?.score)}</span>
    </Row>
  )
}
