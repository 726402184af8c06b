import { chapterTitle, hasChapters } from '#core/ramp/chapters'
import { pinsOf } from '#core/ramp/pins'
import type { Ramp } from '#core/ramp/ramp'
import { moveSlots, setPin } from '#core/ramp/slots'
import { count } from '#core/text'
import { Select } from '../../kit/Field'
import { editSlots } from './editSlots'

const MIXED = { value: 'mixed', label: 'Mixed', disabled: true } as const

/** The chapter and the pin of the chosen slots, which lie at these positions. */
export function PlaceFields({ ramp, chosen }: { ramp: Ramp; chosen: readonly number[] }) {
  const { slots } = ramp.track
  const ids = new Set(chosen.map((at) => slots[at]!.id))
  const named = count(ids.size, 'slot')
  const pins = pinsOf(slots, ramp.chapters)
  const pin = chosen.every((at) => pins[at] === pins[chosen[0]!]) ? (pins[chosen[0]!] ?? 'none') : 'mixed'
  const held = ramp.chapters.find(({ start, end }) => start <= chosen[0]! && chosen.at(-1)! < end)
  const whole = hasChapters(ramp.chapters) ? 'its chapter' : 'the track'

  function choosePin(to: typeof pin): void {
    if (to === 'none') editSlots(ramp, `Unpin ${named}`, setPin(slots, ids, undefined))
    else if (to !== 'mixed') editSlots(ramp, `Pin ${named}`, setPin(slots, ids, to))
  }
  function moveTo(start: string): void {
    const chapter = ramp.chapters.find((one) => String(one.start) === start)!
    const moved = moveSlots(slots, ids, { at: chapter.end, beside: chapter.start })
    editSlots(ramp, `Move ${named}`, moved, `Moved ${named} to the end of “${chapterTitle(chapter)}”.`)
  }
  return (
    <>
      {hasChapters(ramp.chapters) && (
        <Select
          inline
          label="Chapter"
          value={held ? String(held.start) : MIXED.value}
          options={[
            ...(held ? [] : [MIXED]),
            ...ramp.chapters.map((chapter) => ({
              value: String(chapter.start),
              label: chapterTitle(chapter),
            })),
          ]}
          onChange={moveTo}
        />
      )}
      <Select
        inline
        label="Pinned"
        value={pin}
        options={[
          ...(pin === 'mixed' ? [MIXED] : []),
          { value: 'none', label: 'No' },
          { value: 'position', label: 'Where it is' },
          { value: 'first', label: `First in ${whole}` },
          { value: 'last', label: `Last in ${whole}` },
        ]}
        onChange={choosePin}
      />
    </>
  )
}
