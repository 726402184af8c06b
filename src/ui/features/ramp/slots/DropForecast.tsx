import { harmsOf } from '#core/ramp/change'
import { count } from '#core/text'
import { ToneIcon } from '../../../kit/Notice'
import { firstFew } from '../firstFew'
import type { SlotDrag } from '../useSlotDrag'
import styles from './slots.module.css'

const MAX_SAID = 3

/** What the drop would do, before it is made. */
export function DropForecast({ drag: { dragged, preview } }: { drag: SlotDrag }) {
  if (!dragged?.place || !preview) return <span>Drop on the list, or press Escape.</span>
  const { payload, place } = dragged
  const { ramp, broken, mended, effects } = preview
  const landing =
    'slotIds' in payload ? ramp.track.slots.findIndex(({ id }) => payload.slotIds.has(id)) : place.at
  const chapter = ramp.track.slots[landing]?.chapter
  const harms = firstFew(harmsOf(preview), MAX_SAID)
  const mends = mended.length > 0 ? `, and mends ${count(mended.length, 'problem')}` : ''
  return (
    <>
      <ToneIcon tone={broken[0]?.severity ?? (effects.length > 0 ? 'warning' : 'success')} />
      <span className={styles.forecast}>
        At slot {landing + 1}
        {chapter !== undefined && `, in “${chapter}”`}: {harms.join(' ') || `breaks nothing${mends}.`}
      </span>
    </>
  )
}
