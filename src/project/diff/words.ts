// A diff in sentences, which the table, the Markdown and the page share.
import { errorsFirst, type Finding } from '#core/finding'
import { groupBy } from '#core/group'
import { sameJson } from '#core/json'
import { describeSide, type ModelChange } from '#core/model-changes'
import { REVIEW_WORDING } from '#core/override-status'
import { isBreach } from '#core/ramp/pace'
import { isMeasured, type Standing } from '#core/standing'
import { labelOf } from '#core/term'
import { capitalise, count, list } from '#core/text'
import { keyOf, rubricIn } from '../project'
import { isMainTrack } from '../standing'
import type { GameModelChange, ProjectDiff } from './diff'
import { isRatedAnew, type Edited, type ItemChange } from './items'
import type { Side, Sides } from './sides'
import type { FieldChange, SlotChange, SlotField, TrackChange } from './tracks'

/** What an item's change did to a track. */
export interface RampEffect {
  text: string
  finding: Finding
  isMended: boolean
}

export interface ItemStory {
  change: ItemChange
  /** What was done to it: "content edited". */
  edits: string[]
  effects: RampEffect[]
}

const PACE_WORDS: Record<string, string> = { 'ramp/spike': 'a spike', 'ramp/reset': 'a reset' }
/** A pace fault rests on its own slot, and on this many filled ones before it. */
const LOOK_BACK = 2
const MAX_NAMED_SLOTS = 3

/** "2 new errors, 1 problem resolved; 3 items and 1 track changed". */
export function summaryOf({ items, tracks, models, findings, gaps }: ProjectDiff): string {
  const errors = findings.added.filter(({ severity }) => severity === 'error').length
  const counted = (...counts: [number, string][]) =>
    counts.flatMap(([n, noun]) => (n > 0 ? count(n, noun) : []))
  const problems = [
    ...counted([errors, 'new error'], [findings.added.length - errors, 'new warning']),
    ...counted([findings.removed.length, 'problem']).map((text) => `${text} resolved`),
  ]
  const changed = counted([items.length, 'item'], [tracks.length, 'track'], [models.length, 'model'])
  const parts = [
    problems.join(', ') || (changed.length > 0 && gaps.length === 0 && 'No new problems'),
    changed.length > 0 && `${list(changed)} changed`,
    gaps.length > 0 && 'not everything could be compared',
  ]
  return capitalise(parts.filter(Boolean).join('; ') || 'Nothing changed')
}

/** The changed items, with those that matter most first. */
export function itemStories(diff: ProjectDiff): ItemStory[] {
  const effects = rampEffects(diff)
  const stories = diff.items.map((change) => ({
    change,
    edits: editsOf(change),
    effects: effects.get(keyOf(change.gameId, change.id)) ?? [],
  }))
  const shift = ({ change: { before, after } }: ItemStory) =>
    before && after ? Math.abs((after.rating?.score ?? 0) - (before.rating?.score ?? 0)) : 0
  return stories.sort((a, b) => urgencyOf(a) - urgencyOf(b) || shift(b) - shift(a))
}

function urgencyOf({ change: { before, after }, effects }: ItemStory): number {
  const broken = effects.filter(({ isMended }) => !isMended)
  const hasLostTier = after && after.effectiveTier === undefined && (!before || before.effectiveTier)
  return [
    hasLostTier || broken.some(({ finding }) => finding.severity === 'error'),
    broken.length > 0,
    before && after && before.effectiveTier !== after.effectiveTier,
    !before || !after,
    true,
  ].findIndex(Boolean)
}

/** Each pace fault that came or went is put down to the nearest item whose tier changed. */
function rampEffects({ projects, items, findings }: ProjectDiff): Map<string, RampEffect[]> {
  const retiered = new Set(
    items.flatMap(({ gameId, id, before, after }) =>
      before?.effectiveTier === after?.effectiveTier ? [] : keyOf(gameId, id),
    ),
  )
  const effectsOn = (side: Side, changed: readonly Finding[]) =>
    errorsFirst(changed).flatMap((finding) => {
      const { code, gameId = '', trackId = '', slot = 0 } = finding
      const track = projects[side].tracks.get(keyOf(gameId, trackId))
      const fault = PACE_WORDS[code]
      if (!track || !(fault || isBreach(code))) return []
      const near: string[] = []
      for (let at = slot; at >= 0 && near.length <= LOOK_BACK; at--) {
        const { itemId } = track.slots[at]!
        if (itemId !== undefined) near.push(keyOf(gameId, itemId))
      }
      const cause = near.find((key) => retiered.has(key))
      const isMended = side === 'before'
      if (!cause || (isMended && !projects.after.items.has(cause))) return []
      const deed = fault
        ? `${isMended ? 'ends' : 'makes'} ${fault}`
        : `${isMended ? 'mends' : 'breaks'} the ramp`
      const where = isMainTrack(projects[side], track) ? '' : ` of “${track.title}”`
      return { cause, effect: { text: `${deed} at slot ${slot + 1}${where}`, finding, isMended } }
    })
  const all = [...effectsOn('after', findings.added), ...effectsOn('before', findings.removed)]
  return new Map(
    Array.from(
      groupBy(all, ({ cause }) => cause),
      ([key, own]) => [key, [...new Map(own.map(({ effect }) => [effect.text, effect])).values()]],
    ),
  )
}

function editsOf({ before, after, edited }: ItemChange): string[] {
  if (!before || !after) return []
  const tier = ({ override, rubric }: Standing) => labelOf(rubric.ladder, override?.tier ?? '')
  const pending = after.inEffect || !isMeasured(after.rating) ? '' : ', not in effect'
  const words: Record<Edited, string> = {
    content: 'content edited',
    name: `renamed from “${before.item.name}”`,
    class: `now ${after.item.class}`,
    tags: 'tags changed',
    focus: 'focus changed',
    override: after.override
      ? `override to ${tier(after)} ${before.override ? 'edited' : 'added'}${pending}`
      : `override to ${tier(before)} removed`,
    review:
      after.status && after.status !== before.status
        ? `review: ${REVIEW_WORDING[after.status].label.toLowerCase()}`
        : '',
  }
  const edits = edited.map((aspect) => words[aspect]).filter(Boolean)
  if (edits.length > 0) return edits
  if (edited.length > 0) return ['review continued']
  if (before.onMain !== after.onMain && after.inEffect !== before.inEffect)
    return [`override ${after.inEffect ? 'in effect off' : 'not in effect on'} the main track`]
  return sameJson(before.rubric.model, after.rubric.model) ? [] : ['by the model']
}

/** "Normal 41", or why there is no tier. */
export function standingText({ rating, rubric, effectiveTier }: Standing): string {
  if (!isMeasured(rating)) return 'Not measured'
  const tier =
    effectiveTier === undefined ? capitalise(rating.verdict) : labelOf(rubric.ladder, effectiveTier)
  return rating.score === undefined ? tier : `${tier} ${rating.score}`
}

/** "Cedar: Normal 41 → Hard 58; breaks the ramp at slot 7". */
export function itemLine({ change: { name, before, after }, edits, effects }: ItemStory): string {
  const [was, now] = [before && standingText(before), after && standingText(after)]
  const isMoved = before && after && isRatedAnew(before, after)
  const kept = isMeasured(after?.rating) ? `still ${now}` : now
  const rating = !was
    ? `added as ${now}`
    : !now
      ? `removed, was ${was}`
      : was === now
        ? kept
        : `${was} → ${now}`
  // That the content was edited goes without saying where the score moved.
  const news = edits.filter((edit) => !isMoved || edit !== 'content edited')
  const named = effects.slice(0, MAX_NAMED_SLOTS).map(({ text }) => text)
  return `${name}: ${[rating, ...named, ...news].join('; ')}`
}

/** "Main, slot 7", or nothing for a finding outside the tracks. */
export function slotPlace({ projects }: ProjectDiff, side: Side, finding: Finding): string | undefined {
  const { gameId = '', trackId, slot = 0 } = finding
  if (trackId === undefined) return undefined
  return `${projects[side].tracks.get(keyOf(gameId, trackId))?.title || trackId}, slot ${slot + 1}`
}

export function gameName({ projects }: ProjectDiff, gameId: string): string {
  return (projects.after.games.get(gameId) ?? projects.before.games.get(gameId))?.name ?? gameId
}

export function spansGames({ items, tracks, findings }: ProjectDiff): boolean {
  const changes = [...items, ...tracks, ...findings.added, ...findings.removed]
  return new Set(changes.flatMap(({ gameId }) => gameId ?? [])).size > 1
}

export interface TrackLine {
  change: SlotChange['change']
  text: string
  /** The position that it is about, on each side that has it. */
  at?: Sides<number | null>
}

export function trackLines(diff: ProjectDiff, track: TrackChange): TrackLine[] {
  const { change, before, after, targetCurve, slots } = track
  if (!before || !after)
    return [{ change, text: `The track was ${change}, with ${count((after ?? before)!.length, 'slot')}` }]
  const own = [
    before.title !== after.title && `Renamed from “${before.title}”`,
    before.isMain !== after.isMain && `${after.isMain ? 'Now' : 'No longer'} the main track`,
    targetCurve && `Target curve ${targetCurve}`,
  ]
  return [
    ...own.flatMap((text) => (text ? { change, text } : [])),
    ...slots.flatMap(placeLine),
    ...fieldLines(diff, track),
  ]
}

function slotSubject({ name }: SlotChange): string {
  return name === null ? 'An empty slot' : `“${name}”`
}

function placeLine(slot: SlotChange): TrackLine | [] {
  const { change, from, to } = slot
  if (change === 'changed') return []
  const places = [
    from !== null && `from slot ${from + 1}`,
    to !== null && `${from === null ? 'at' : 'to'} slot ${to + 1}`,
  ]
  return {
    change,
    text: `${slotSubject(slot)} ${change} ${places.filter(Boolean).join(' ')}`,
    at: { before: from, after: to },
  }
}

/** Neighbours with the same change, as a renamed chapter gives, share a line. */
function fieldLines(diff: ProjectDiff, { gameId, slots }: TrackChange): TrackLine[] {
  const runs: { first: SlotChange; last: number; what: string }[] = []
  const open = new Map<string, (typeof runs)[number]>()
  for (const slot of slots) {
    for (const field of slot.fields) {
      const what = describeField(diff, gameId, field)
      const run = open.get(what)
      if (run && run.last + 1 === slot.to) run.last++
      else open.set(what, runs[runs.push({ first: slot, last: slot.to!, what }) - 1]!)
    }
  }
  return runs.map(({ first, last, what }) => {
    const subject =
      first.to === last ? `${slotSubject(first)} at slot ${last + 1}` : `Slots ${first.to! + 1}–${last + 1}`
    return { change: 'changed', text: `${subject}: ${what}`, at: { before: first.from, after: first.to } }
  })
}

const PIN_WORDS: Record<string, string> = {
  first: 'pinned first',
  last: 'pinned last',
  position: 'pinned in place',
}
const UNLOCK_KIND_WORDS: Record<string, string> = {
  order: 'unlock now follows the order',
  hand: 'unlock now set by hand',
  side: 'now a side level',
}

function describeField(diff: ProjectDiff, gameId: string, change: FieldChange<SlotField>): string {
  const { field, before, after } = change
  if (field === 'pin') return after === null ? 'unpinned' : PIN_WORDS[after]!
  if (field === 'unlockKind') return UNLOCK_KIND_WORDS[after!]!
  const shown = (side: Side) => {
    const [value, project] = [change[side]!, diff.projects[side]]
    if (field === 'target') return labelOf(rubricIn(project, gameId).ladder, value)
    return `“${(field === 'unlock' && project.items.get(keyOf(gameId, value))?.name) || value}”`
  }
  if (field === 'unlock') {
    if (after === null) return 'now always open'
    return `unlocks after ${shown('after')}${before === null ? '' : `, not ${shown('before')}`}`
  }
  if (before === null) return `${field} set to ${shown('after')}`
  return after === null
    ? `${field} ${shown('before')} removed`
    : `${field} ${shown('before')} → ${shown('after')}`
}

export function modelHeading({ change, before, after }: GameModelChange): string {
  if (change !== 'changed') return `game ${change}, with model ${after ?? before}`
  return before === after ? `model ${after} edited, under the same version` : `model ${before} → ${after}`
}

export function modelLine(change: ModelChange): string {
  const place = change.line ? `${change.path}, line ${change.line}` : change.path
  return `${place}: ${describeSide(change, 'before')} → ${describeSide(change, 'after')}`
}
