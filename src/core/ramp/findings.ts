import type { Finding, Severity } from '../finding'
import { blockingFailures, qualityChecks, targetCheck, whyBlocked } from '../promotion'
import { describeProblem } from '../result'
import { labelOf } from '../term'
import { count } from '../text'
import { storedLabelsOf, type Slot } from '../track'
import { faultsOf, isBreach, nameOf, type Fault } from './pace'
import { plannedRanks, slotName, type Ramp } from './ramp'
import { circularSlots, firstPlaces } from './reachability'
import { shortcutIn } from './shortcut'

/** `also` is what the finding rests on besides its own slot's item and tier. */
type Report = (at: number, code: string, severity: Severity, message: string, also?: string[]) => void

/**
 * Everything that is wrong with a track, by slot. Only all of a game's tracks together tell which slots are
 * `circular` through other tracks, and which unlocks name an item `outside` them all.
 */
export function rampFindings(
  ramp: Ramp,
  circular = circularSlots([ramp.track.slots]),
  outside?: ReadonlySet<string>,
): Finding[] {
  const { track } = ramp
  const findings: Finding[] = []
  const report: Report = (slot, code, severity, message, also = []) => {
    const itemId = track.slots[slot]?.itemId
    const about = [aboutSlot(ramp, slot), ...also]
    findings.push({ code, severity, message, gameId: track.game, itemId, trackId: track.id, slot, about })
  }
  for (const fault of faultsOf(ramp)) {
    const severity = ramp.isMain && isBreach(fault.code) ? 'error' : 'warning'
    report(fault.slot, fault.code, severity, describeFault(ramp, ramp.ranks, fault), aboutFault(ramp, fault))
  }
  checkPlan(ramp, report)
  checkUnlocks(ramp, circular, outside, report)
  checkShortcut(ramp, report)
  checkRepeats(ramp, report)
  track.slots.forEach((slot, at) => checkItem(ramp, slot, at, report))
  return findings.sort((a, b) => a.slot! - b.slot!)
}

function aboutSlot({ track, standings }: Ramp, at: number): string {
  const { itemId, target } = track.slots[at] ?? {}
  if (itemId === undefined) return `an empty slot for ${target ?? 'any tier'}`
  return `${itemId} at ${standings[at]?.effectiveTier ?? 'no tier'}`
}

function aboutFault(ramp: Ramp, { code, previous, peak }: Fault): string[] {
  if (code === 'ramp/expert-before-hard') return []
  if (code === 'ramp/reset') return [`below a peak of ${ramp.rubric.ladder[peak]?.id}`]
  return [`after ${aboutSlot(ramp, previous)}`]
}

function describeFault(ramp: Ramp, ranks: readonly number[], { code, slot, previous, peak }: Fault): string {
  const { top, maxDrop } = ramp.rules
  const tier = (rank: number) => ramp.rubric.ladder[rank]?.label
  const [from, to] = [ranks[previous] ?? 0, ranks[slot]!]
  const name = `“${slotName(ramp, slot)}”`
  const step = `${count(Math.abs(to - from), 'tier')}, from ${tier(from)} to ${tier(to)}`
  switch (code) {
    case 'ramp/drop-too-deep':
      return `${name} drops ${step}. ${maxDrop === 0 ? 'This track allows no cooldown' : `A cooldown may drop ${count(maxDrop, 'tier')}`}.`
    case 'ramp/consecutive-cooldown':
      return `${name} is a second cooldown in a row, after “${slotName(ramp, previous)}”.`
    case 'ramp/expert-before-hard':
      return `${name} is ${tier(top)}, but no ${tier(top - 1)} slot comes before it.`
    case 'ramp/spike':
      return `${name} jumps ${step}.`
    case 'ramp/reset':
      return `At “${slotName(ramp, slot)}”, separate cooldowns have sunk the track from ${tier(peak)} to ${tier(to)}.`
  }
}

/** Warns of a breach that filling the empty slots as planned would cause. */
function checkPlan(ramp: Ramp, report: Report): void {
  const ranks = plannedRanks(ramp)
  if (ranks === ramp.ranks) return
  const present = new Set(faultsOf(ramp).map(nameOf))
  for (const fault of faultsOf({ ...ramp, ranks })) {
    if (!isBreach(fault.code) || present.has(nameOf(fault))) continue
    report(
      fault.slot,
      'ramp/plan',
      'warning',
      `Once the empty slots meet their targets: ${describeFault(ramp, ranks, fault)}`,
      [fault.code, ...aboutFault(ramp, fault)],
    )
  }
}

function checkUnlocks(
  ramp: Ramp,
  circular: ReadonlySet<Slot>,
  outside: ReadonlySet<string> | undefined,
  report: Report,
): void {
  const { slots } = ramp.track
  let firstAt: Map<string | undefined, number> | undefined
  slots.forEach((slot, at) => {
    if (slot.unlock === undefined || slot.itemId === undefined) return
    const isChained = slot.unlock === slots[at - 1]?.itemId
    const keyAt = isChained ? at - 1 : ((firstAt ??= firstPlaces(slots)).get(slot.unlock) ?? -1)
    const key = ramp.standings[keyAt] ?? ramp.lookUp(slot.unlock)
    const isOutside = !isChained && outside?.has(slot.unlock)
    if (key && !isOutside && !circular.has(slot) && keyAt <= at) return
    const waits = `“${slotName(ramp, at)}” unlocks after “${key?.item.name ?? slot.unlock}”`
    const also = [`unlocks after ${slot.unlock}`]
    if (!key) report(at, 'ramp/unreachable', 'error', `${waits}, which is no known ${ramp.rubric.noun}.`)
    else if (isOutside)
      report(
        at,
        'ramp/unlock-outside',
        'warning',
        `${waits}, which is in no track, so no player can complete it.`,
        also,
      )
    else if (circular.has(slot))
      report(at, 'ramp/unreachable', 'error', `${waits}, which in turn waits for it.`)
    else report(at, 'ramp/unlock-order', 'warning', `${waits}, which comes later in the track.`, also)
  })
}

function checkShortcut(ramp: Ramp, report: Report): void {
  const shortcut = shortcutIn(ramp.track.slots)
  if (!shortcut) return
  const { at, finale, needed, skipped } = shortcut
  const way = at === finale ? '' : `By way of “${slotName(ramp, at)}”, `
  const message = `${way}“${slotName(ramp, finale)}” opens after only ${count(needed, ramp.rubric.noun)}, so a player can skip ${skipped} others.`
  report(at, 'ramp/shortcut', 'warning', message)
}

function checkRepeats(ramp: Ramp, report: Report): void {
  const firstAt = firstPlaces(ramp.track.slots)
  ramp.track.slots.forEach(({ itemId }, at) => {
    const first = firstAt.get(itemId)!
    if (itemId === undefined || first === at) return
    const name = ramp.standings[at]?.item.name ?? itemId
    report(at, 'ramp/repeated-item', 'warning', `“${name}” is already in slot ${first + 1} of this track.`)
  })
}

function checkItem(ramp: Ramp, slot: Slot, at: number, report: Report): void {
  const { rubric } = ramp
  const standing = ramp.standings[at]
  if (slot.itemId !== undefined && !standing) {
    report(
      at,
      'ramp/unknown-item',
      'error',
      `The slot names “${slot.itemId}”, which is no known ${rubric.noun}.`,
    )
  }
  if (!standing?.rating) return
  if (standing.rating.awaitsScript) {
    const message = 'This track cannot be judged until the script of its rules is allowed to run.'
    if (at === ramp.standings.findIndex(Boolean)) report(at, 'script/not-allowed', 'error', message)
    return
  }
  const { item, rating, effectiveTier } = standing
  const tier = (id: string) => labelOf(rubric.ladder, id)
  const differs = (id: string | undefined): id is string => id !== undefined && id !== effectiveTier
  const label = storedLabelsOf(slot, item)?.tier
  if (effectiveTier === undefined) {
    const way = rating.verdict === 'undecided' ? ' An override with a note and evidence gives it one.' : ''
    const [fault] = rating.problems
    const why = rating.verdict === 'invalid' && fault ? describeProblem(fault) : rating.summary
    const message = `“${slotName(ramp, at)}” has no tier, so the ramp cannot be judged here. ${why}${way}`
    report(at, 'ramp/unrated', 'error', message)
  }
  if (effectiveTier !== undefined && (differs(slot.target) || differs(label))) {
    const claims = [
      differs(slot.target) && `targets ${tier(slot.target)}`,
      differs(label) && `is labelled ${tier(label)}`,
    ]
    const message = `“${slotName(ramp, at)}” is ${tier(effectiveTier)}, but its slot ${claims.filter(Boolean).join(' and ')}.`
    report(
      at,
      'ramp/off-target',
      'warning',
      message,
      [...new Set([slot.target, label].filter(differs))].map((id) => `meant as ${id}`),
    )
  }
  if (item.class !== 'generated') {
    const failures = effectiveTier === undefined ? [] : blockingFailures(rubric.game, rating)
    if (failures.length > 0)
      report(at, 'ramp/failed-check', 'error', `“${item.name}” ${whyBlocked(rubric.game, failures)}`)
    return
  }

  const generated = `The generated ${rubric.noun} “${item.name}”`
  const failed = qualityChecks(rating, rubric).filter(({ passed }) => !passed)
  // An item that is invalid or unsolved fails every later check for that one reason.
  for (const { label: check, reason } of rating.verdict === 'solved' ? failed : failed.slice(0, 1)) {
    report(at, 'promotion/gate-failed', 'error', `${generated} fails the check “${check}”. ${reason}`)
  }
  if (effectiveTier !== undefined && differs(slot.target)) {
    const { reason } = targetCheck(effectiveTier, slot.target, rubric)
    report(at, 'promotion/outside-target', 'error', `${generated} misses its slot’s target. ${reason}`)
  }
  if (ramp.isMain && standing.override && standing.delta) {
    const message = `${generated} overrides its tier on the main track. That takes an approval, and reclassifying it as hybrid or curated.`
    report(at, 'promotion/generated-override', 'error', message)
  }
}
