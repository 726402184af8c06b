import { Lock } from 'lucide-react'
import { useState } from 'react'
import { slotName, type Ramp } from '#core/ramp/ramp'
import { MAX_SCORE } from '#core/scoring'
import { ItemPicture } from '../../components/ItemPicture'
import { StandingBadge } from '../../components/StandingBadge'
import { tierColor } from '../../components/TierBadge'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { formatNumber } from '../../kit/format'
import { Row, Spacer, Stack } from '../../kit/Layout'
import { Meter } from '../../kit/Progress'
import styles from './ramp.module.css'

const PAGE = 24

/** The track as a game's level list would show it. Empty slots never reach the game. */
export function PlayerPreview({ ramp, onClose }: { ramp: Ramp; onClose: () => void }) {
  const [limit, setLimit] = useState(PAGE)
  const filled = ramp.standings.flatMap((standing, at) => (standing ? [at] : []))
  return (
    <Dialog
      title={ramp.track.title}
      description="What a player sees: each tier, its profile and its flavour text."
      size="xl"
      onClose={onClose}
    >
      <Stack>
        <ol className={styles.cards}>
          {filled.slice(0, limit).map((at, index) => (
            <Card key={at} ramp={ramp} at={at} number={index + 1} />
          ))}
        </ol>
        {filled.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
      </Stack>
    </Dialog>
  )
}

function Card({ ramp, at, number }: { ramp: Ramp; at: number; number: number }) {
  const standing = ramp.standings[at]!
  const { item, rating, rubric } = standing
  const { flavour, unlock } = ramp.track.slots[at]!
  const color = tierColor(ramp.ranks[at]!, rubric.ladder.length)
  return (
    <li className={styles.card}>
      <div className={styles.thumbnail}>
        {/* With a rating, the picture would give the solution away. */}
        <ItemPicture standing={{ item, rating: undefined, rubric }} />
      </div>
      <Row>
        <strong className="truncate">
          {number}. {slotName(ramp, at)}
        </strong>
        <Spacer />
        <StandingBadge standing={standing} />
      </Row>
      <p className={styles.flavour}>{flavour}</p>
      <div className={styles.vector}>
        {rubric.scoring.axes.map(({ id, label }) => (
          <div key={id} className="muted">
            <span className="truncate">{label}</span>
            <Meter share={(rating?.vector?.[id] ?? 0) / MAX_SCORE} color={color} />
            <span className={styles.figure}>{formatNumber(rating?.vector?.[id], 0)}</span>
          </div>
        ))}
      </div>
      <Row gap={1} className="muted small">
        {unlock === undefined ? (
          'Open from the start'
        ) : (
          <>
            <Lock /> <span className="truncate">After {ramp.lookUp(unlock)?.item.name ?? unlock}</span>
          </>
        )}
      </Row>
    </li>
  )
}
