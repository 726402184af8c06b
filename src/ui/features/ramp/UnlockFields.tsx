import { slotName, withSlots, type Ramp } from '#core/ramp/ramp'
import { setUnlocks, unlockKinds, type UnlockKind } from '#core/ramp/unlocks'
import { Checkbox } from '../../kit/Choice'
import { Select, type Option } from '../../kit/Field'
import { editSlots } from './editSlots'

/** A long track offers as unlocks only the slots this near. */
const UNLOCK_REACH = 60
/** An item's option is its id after this, so that no id is taken for one of the others. */
const ITEM = 'item:'

/** What opens the chosen slots, which lie at these positions. */
export function UnlockFields({ ramp, chosen }: { ramp: Ramp; chosen: readonly number[] }) {
  const { slots } = ramp.track
  const kinds = unlockKinds(slots)
  const ids = new Set(chosen.map((at) => slots[at]!.id))
  const first = chosen[0]!
  const { unlock } = slots[first]!
  const valueAt = (at: number) => {
    if (kinds[at] === 'order') return 'order'
    return slots[at]!.unlock === undefined ? 'open' : ITEM + slots[at]!.unlock
  }
  const value = chosen.every((at) => valueAt(at) === valueAt(first)) ? valueAt(first) : 'mixed'
  const nameOf = (itemId: string) => ramp.lookUp(itemId)?.item.name ?? `${itemId} (missing)`

  function set(kind: UnlockKind, itemId?: string): void {
    const changed = setUnlocks(slots, ids, kind, itemId)
    const other = changed.findIndex((slot, at) => !ids.has(slot.id) && slot.unlock !== slots[at]!.unlock)
    const key = changed[other]?.unlock
    const opens = key === undefined ? 'is now open from the start' : `now unlocks after “${nameOf(key)}”`
    const report = other < 0 ? undefined : `“${slotName(withSlots(ramp, changed), other)}” ${opens}.`
    editSlots(ramp, 'Change an unlock', changed, report)
  }

  function choose(option: string): void {
    if (option === 'mixed') return
    if (option === 'order') return set('order')
    // The chain closes over a slot that leaves it, so that none opens early. A chapter's first slot stays its way in.
    const opensChapter = ramp.chapters.some(({ start }) => start === first) && chosen.length === 1
    const left = opensChapter ? 'hand' : 'side'
    set(
      kinds[first] === 'order' ? left : kinds[first]!,
      option === 'open' ? undefined : option.slice(ITEM.length),
    )
  }

  const near = slots
    .slice(Math.max(0, first - UNLOCK_REACH), first + UNLOCK_REACH)
    .filter(({ id }) => !ids.has(id))
  const itemIds = new Set([...near.map(({ itemId }) => itemId), unlock].flatMap((id) => id ?? []))
  const follows = value === 'order' && chosen.length === 1 && unlock !== undefined
  const options: Option[] = [
    ...(value === 'mixed' ? [{ value, label: 'Mixed' }] : []),
    { value: 'order', label: follows ? `${nameOf(unlock)}, the slot before` : 'The slot before' },
    { value: 'open', label: 'Nothing: always open' },
    ...[...itemIds].map((id) => ({ value: ITEM + id, label: nameOf(id) })),
  ]
  return (
    <>
      <Select inline label="Unlocks after" value={value} options={options} onChange={choose} />
      {value !== 'order' && value !== 'mixed' && kinds.includes('order') && (
        <Checkbox
          label="Side level: the next slot does not wait for it"
          checked={chosen.every((at) => kinds[at] === 'side')}
          onChange={(side) => set(side ? 'side' : 'hand', unlock)}
        />
      )}
    </>
  )
}
