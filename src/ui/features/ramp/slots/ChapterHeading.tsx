import clsx from 'clsx'
import { memo, type CSSProperties } from 'react'
import { tally } from '#core/arrange/tally'
import { chapterTitle, type Chapter } from '#core/ramp/chapters'
import type { Ramp } from '#core/ramp/ramp'
import { count } from '#core/text'
import { tierColor } from '../../../components/TierBadge'
import type { Selection } from '../useSelection'
import styles from './slots.module.css'

interface ChapterHeadingProps {
  ramp: Ramp
  chapter: Chapter
  /** Without it, the heading stays at the top of the list. */
  top?: number
  selection: Selection
}

/** Each option names its chapter to a screen reader, and the Chapters menu selects one by keyboard. */
export const ChapterHeading = memo(function ChapterHeading({
  ramp,
  chapter,
  top,
  selection,
}: ChapterHeadingProps) {
  const { start, end } = chapter
  const { ladder } = ramp.rubric
  const mix = tally(ramp.ranks.slice(start, end), ramp.rules.top)
  return (
    <div
      aria-hidden
      className={clsx(styles.heading, top === undefined && styles.stuck)}
      style={{ top }}
      onClick={() => selection.selectIds(ramp.track.slots.slice(start, end).map(({ id }) => id))}
    >
      <strong className="truncate">{chapterTitle(chapter)}</strong>
      <span className="muted">{count(end - start, 'slot')}</span>
      <span className={styles.mix}>
        {ladder.map(({ id, label }, rank) => {
          const held = mix[rank]!
          const style: CSSProperties = { flexGrow: held, background: tierColor(rank, ladder.length) }
          return held > 0 && <span key={id} title={`${held} ${label}`} style={style} />
        })}
      </span>
    </div>
  )
})
