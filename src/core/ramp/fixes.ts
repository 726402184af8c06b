import type { Finding } from '../finding'
import { rankOf } from '../rating'
import { labelOf } from '../term'
import type { Slot } from '../track'
import { compareRamps, isAboutUnlocks } from './change'
import { chapterAt } from './chapters'
import { faultsOf, isBreach, nameOf, type Fault } from './pace'
import { openRange } from './pins'
import { plannedRanks, slotName, withSlots, type Ramp } from './ramp'
import { shortcutIn } from './shortcut'
import { insertSlots, moveSlots, removeSlots, setSlotItem, swapSlots } from './slots'
import { chained, setUnlocks, unlockKinds, type UnlockKind } from './unlocks'

/** An item that could take a slot. */
export interface Candidate {
  itemId: string
  rank: number
  score: number
}

interface Fix {
  kind: 'move' | 'swap' | 'insert' | 'edit'
  label: string
  slots: () => Slot[]
}

/** A way out, with the order that it would give: present positions, and -1 for a new slot of `rank`. */
interface Trial extends Fix {
  order: () => number[]
  rank?: number
}

/** How many changes of tier, nearest first, are tried as places to go. Each costs passes over the track. */
const placesFor = (slots: number) => Math.max(12, Math.min(40, Math.floor(12_000 / slots)))

/** Ways to mend one finding of this ramp, best first. `spare` holds the items that could be brought in. */
export function fixesFor(ramp: Ramp, finding: Finding, spare: readonly Candidate[]): Fix[] {
  const { slots } = ramp.track
  const fixes = possibleFixes(ramp, finding, spare)
  if (!slots.some(({ pinned, unlock, title, flavour }) => pinned || unlock || title || flavour)) return fixes
  // A fix has no preview, so its label says whatever else it does. One that would spoil an unlock is not offered.
  return fixes.flatMap((fix) => {
    const { broken, effects } = compareRamps(ramp, withSlots(ramp, fix.slots()))
    if (fix.kind !== 'edit' && broken.some(isAboutUnlocks)) return []
    return { ...fix, label: effects.length > 0 ? `${fix.label}. ${effects.join(' ')}` : fix.label }
  })
}

function possibleFixes(ramp: Ramp, { code, slot: at }: Finding, spare: readonly Candidate[]): Fix[] {
  const { slots } = ramp.track
  const slot = at === undefined ? undefined : slots[at]
  if (at === undefined || !slot) return []
  const change = (label: string, fields: Partial<Slot>): Fix => ({
    kind: 'edit',
    label,
    slots: () => slots.with(at, { ...slot, ...fields }),
  })
  const unlock = (label: string, kind: UnlockKind, itemId?: string): Fix => ({
    kind: 'edit',
    label,
    slots: () => setUnlocks(slots, new Set([slot.id]), kind, itemId),
  })
  const remove: Fix = {
    kind: 'edit',
    label: 'Remove the slot',
    slots: () => removeSlots(slots, new Set([slot.id])),
  }
  switch (code) {
    case 'ramp/repeated-item':
      return [remove]
    case 'ramp/unknown-item':
    case 'ramp/unrated':
    case 'ramp/failed-check':
    case 'promotion/gate-failed':
      return [
        { kind: 'edit', label: 'Empty the slot', slots: () => setSlotItem(slots, slot.id, undefined) },
        remove,
      ]
    case 'ramp/unreachable':
    case 'ramp/unlock-outside':
    case 'ramp/unlock-order': {
      const relink = unlock('Unlock after the slot before', 'order')
      const linked = relink.slots()[at]!.unlock
      const isNew = linked !== undefined && linked !== slot.unlock
      return [
        ...(isNew ? [relink] : []),
        unlock('Remove the unlock', unlockKinds(slots)[at] === 'side' ? 'side' : 'hand'),
      ]
    }
    case 'ramp/shortcut': {
      const chain: Fix = { kind: 'edit', label: 'Unlock all the slots in order', slots: () => chained(slots) }
      const own = [
        unlock('Make it a side level', 'side', slot.unlock),
        unlock('Unlock after the slot before', 'order'),
      ]
      const mending = own.filter((fix) => at !== shortcutIn(slots)?.finale && !shortcutIn(fix.slots()))
      return mending.length > 0 ? mending : [chain]
    }
    case 'ramp/off-target':
    case 'promotion/outside-target': {
      const tier = ramp.standings[at]?.effectiveTier ?? ''
      const name = labelOf(ramp.rubric.ladder, tier)
      if ((slot.target ?? tier) === tier) return [change(`Label the slot ${name}`, { stored: undefined })]
      return [change(`Target ${name}`, { target: tier, stored: undefined }), ...replacement(ramp, at, spare)]
    }
    case 'ramp/plan':
      return planFixes(ramp, at, spare)
    default:
      return paceFixes(ramp, code, at, spare)
  }
}

function replacement(ramp: Ramp, at: number, spare: readonly Candidate[]): Fix[] {
  const { slots } = ramp.track
  const fitting = fittest(ramp, at, rankOf(ramp.rubric.ladder, slots[at]!.target), spare)
  const breaches = (ranks: number[]) => faultsOf({ ...ramp, ranks }).filter(({ code }) => isBreach(code))
  const present = new Set(breaches(ramp.ranks).map(nameOf))
  if (!fitting || breaches(ramp.ranks.with(at, fitting.rank)).some((fault) => !present.has(nameOf(fault))))
    return []
  const label = `Replace with “${ramp.lookUp(fitting.itemId)?.item.name}”`
  return [{ kind: 'insert', label, slots: () => setSlotItem(slots, slots[at]!.id, fitting.itemId) }]
}

/** Mends the track as it is planned, in ways that do it no harm as it is. */
function planFixes(ramp: Ramp, at: number, spare: readonly Candidate[]): Fix[] {
  const planned = { ...ramp, ranks: plannedRanks(ramp) }
  const fault = faultsOf(planned).find(({ code, slot }) => slot === at && isBreach(code))
  const harmless = ({ slots }: Fix) =>
    !compareRamps(ramp, withSlots(ramp, slots())).broken.some(({ code }) => isBreach(code))
  return fault ? paceFixes(planned, fault.code, at, spare).filter(harmless) : []
}

/** The spare item of a tier whose score is nearest to those on either side of a gap. */
function fittest(ramp: Ramp, gap: number, rank: number, spare: readonly Candidate[]): Candidate | undefined {
  const beside = [gap - 1, gap].flatMap((at) => ramp.standings[at]?.rating?.score ?? [])
  const distance = ({ score }: Candidate) => beside.reduce((sum, other) => sum + (score - other) ** 2, 0)
  let best: Candidate | undefined
  for (const item of spare) if (item.rank === rank && (!best || distance(item) < distance(best))) best = item
  return best
}

/** The best move, swap and insertion that each end the fault, add no breach, and leave the track better. */
function paceFixes(ramp: Ramp, code: string, at: number, spare: readonly Candidate[]): Fix[] {
  const faults = faultsOf(ramp)
  const fault = faults.find((one) => one.code === code && one.slot === at)
  if (!fault) return []
  const breaches = new Set(faults.filter((one) => isBreach(one.code)).map(nameOf))
  const badness = (all: Fault[]) =>
    all.reduce((sum, one) => sum + (isBreach(one.code) ? faults.length + 4 : 1), 0)
  const best = new Map<Fix['kind'], { fix: Fix; left: number }>()
  for (const trial of trialsFor(ramp, fault, spare)) {
    const order = trial.order()
    const ranks = order.map((from) => ramp.ranks[from] ?? trial.rank!)
    const grown = order.length - ramp.ranks.length
    const resets = new Set([...ramp.resets].map((start) => (start > at ? start + grown : start)))
    const after = faultsOf({ ranks, rules: ramp.rules, resets })
    const spoils = ({ code: other, slot }: Fault) =>
      (other === code && order[slot] === at) ||
      (isBreach(other) && !breaches.has(nameOf({ code: other, slot: order[slot]! })))
    const left = badness(after) + shareOfDrops(ranks)
    if (left >= (best.get(trial.kind)?.left ?? badness(faults)) || after.some(spoils)) continue
    best.set(trial.kind, { fix: trial, left })
  }
  return [...best.values()].sort((a, b) => a.left - b.left).map(({ fix }) => fix)
}

/** Under 1, so it only tells apart two orders with like faults: a spike is better gone than made just legal. */
function shareOfDrops(ranks: readonly number[]): number {
  return ranks.filter((rank, at) => rank < (ranks[at - 1] ?? rank)).length / ranks.length
}

/** Each keeps the slots in their chapters, and moves none past a pinned one. */
function* trialsFor(ramp: Ramp, fault: Fault, spare: readonly Candidate[]): Generator<Trial> {
  const { slots } = ramp.track
  const positions = [...slots.keys()]
  const name = (at: number) => `“${slotName(ramp, at)}”`
  const { from: start, to: end } = openRange(slots, chapterAt(slots, fault.slot))
  const gaps = [...positions, slots.length]
    .slice(start, end + 1)
    .filter((gap) => ramp.ranks[gap - 1] !== ramp.ranks[gap] || Math.abs(gap - fault.slot) <= 2)
    .sort((a, b) => Math.abs(a - fault.slot) - Math.abs(b - fault.slot))
    .slice(0, placesFor(slots.length))
  const isFree = (at: number) => at >= start && at < end && !slots[at]!.pinned
  const isClear = (from: number, gap: number) =>
    !slots.slice(Math.min(from, gap), Math.max(from, gap)).some(({ pinned }) => pinned)

  function move(from: number, gap: number): Trial {
    const to = gap > from ? gap - 1 : gap
    return {
      kind: 'move',
      label: `Move ${name(from)} to slot ${to + 1}`,
      order: () => positions.toSpliced(from, 1).toSpliced(to, 0, from),
      slots: () => moveSlots(slots, new Set([slots[from]!.id]), { at: gap, beside: from }),
    }
  }

  for (const from of [fault.slot, fault.previous].filter(isFree)) {
    for (const gap of gaps) {
      if (isClear(from, gap)) yield move(from, gap)
      const other = gap > from ? gap - 1 : gap
      if (!isFree(other) || Math.abs(other - from) < 2) continue
      yield {
        kind: 'swap',
        label: `Swap ${name(from)} with ${name(other)}`,
        order: () => positions.with(from, other).with(other, from),
        slots: () => swapSlots(slots, from, other),
      }
    }
  }
  if (fault.slot < start || fault.slot > end) return
  for (const from of gaps.filter(isFree)) if (isClear(from, fault.slot)) yield move(from, fault.slot)
  for (let rank = 0; rank <= ramp.rules.top; rank++) {
    const item = fittest(ramp, fault.slot, rank, spare)
    if (!item) continue
    yield {
      kind: 'insert',
      label: `Insert “${ramp.lookUp(item.itemId)?.item.name}” (${ramp.rubric.ladder[rank]?.label}) before it`,
      rank,
      order: () => positions.toSpliced(fault.slot, 0, -1),
      slots: () => insertSlots(slots, { at: fault.slot, beside: fault.slot }, [{ itemId: item.itemId }]),
    }
  }
}
