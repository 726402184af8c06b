import { isJsonObject, sameJson, type JsonObject } from '#core/json'
import type { Override } from '#core/override'
import { capitalise, excerpt, list } from '#core/text'
import { MAIN_TRACK, type Track } from '#core/track'
import { foldPath } from '../../files/spelling'
import { playtests, playtestsOf } from '../../playtests'
import { keyOf, rubricIn, tracksOf } from '../../project'
import { recipeFor, recipes } from '../../recipes'
import { targetCurveOf, targetCurves } from '../../target-curves'
import { nextOrder } from '../items'
import { putOverride } from '../overrides'
import { keepPlaytest } from '../playtests'
import { setTargetCurve } from '../target-curves'
import { note, type Addition } from './addition'

/** The longest name that a rule set or a child may have. */
const MAX_NAME = 80

/** A track that differs from ours of the same id arrives under a new one. */
export function addGameTracks(addition: Addition, gameId: string): void {
  const { draft, other, ids } = addition
  const held = tracksOf(draft.project, gameId)
  const ourDefault = rubricIn(draft.project, gameId).game.ownFiles?.defaultTrack?.(draft.project.headers)
  // Our default track is the main one only until another has that id.
  const isOurs = (id: string) =>
    held.some((ours) => ours.id === id || (id === MAIN_TRACK && ours.id === ourDefault))
  const follow = (id: string | undefined) => id && (ids.get(keyOf(gameId, id)) ?? id)
  for (const theirs of tracksOf(other, gameId)) {
    const slots = theirs.slots.map((slot) => {
      const [itemId, unlock] = [follow(slot.itemId), follow(slot.unlock)]
      return itemId === slot.itemId && unlock === slot.unlock ? slot : { ...slot, itemId, unlock }
    })
    let track = { ...theirs, slots, order: nextOrder(draft.project.tracks, gameId) }
    if (isOurs(track.id)) {
      const twin = held.find((ours) => sameJson(planOf(ours), planOf(track)))
      if (twin) {
        addTargetCurve(addition, theirs, twin)
        continue
      }
      const n = freeNumber((n) =>
        [draft.project, other].some(({ tracks }) => tracks.has(keyOf(gameId, `${theirs.id}-${n}`))),
      )
      const title = held.some((ours) => ours.title === theirs.title) ? `${theirs.title} (${n})` : theirs.title
      track = { ...track, id: `${theirs.id}-${n}`, title }
      note(
        addition,
        'both kept',
        `Track “${theirs.title}”`,
        `The added one is “${title}”, with the id ${track.id}.`,
      )
    }
    draft.put('tracks', keyOf(gameId, track.id), track)
    addTargetCurve(addition, theirs, track)
  }
}

function addTargetCurve(addition: Addition, from: Track, to: Track): void {
  const [ours, theirs] = [targetCurveOf(addition.draft.project, to), targetCurveOf(addition.other, from)]
  if (!theirs || sameJson(ours, theirs)) return
  const subject = `Target curve of “${to.title}”`
  if (ours) return note(addition, 'left out', subject, 'Yours stays.')
  setTargetCurve(addition.draft, to, theirs)
  if (addition.before.tracks.has(keyOf(to.game, to.id)))
    note(addition, 'merged', subject, 'Yours had none, and gains this one.')
}

/** What the designer put in the slots, without what reading a file adds. */
function planOf({ slots }: Track): unknown {
  return slots.map((slot) => ({ ...slot, id: undefined, stored: undefined, origin: undefined }))
}

/** An item has one override, and a review history is never rewritten. So ours stays, unless the other carries it on. */
export function addGameOverrides(addition: Addition, gameId: string): void {
  const { draft, other, ids } = addition
  const { ladder } = rubricIn(other, gameId)
  for (const [theirKey, given] of other.overrides) {
    if (given.game !== gameId) continue
    const theirs = { ...given, itemId: ids.get(theirKey) ?? given.itemId }
    const key = keyOf(gameId, theirs.itemId)
    const [ours, item] = [draft.project.overrides.get(key), draft.project.items.get(key)]
    const subject = `Override of “${item?.name ?? theirs.itemId}”`
    const tier = ladder.find(({ id }) => id === theirs.tier)?.label ?? theirs.tier
    const claim = `${tier}, “${excerpt(theirs.note)}”`
    if (!ours && !addition.before.items.has(key)) draft.put('overrides', key, theirs)
    else if (!ours) {
      putOverride(draft, theirs)
      if (!theirs.removed) note(addition, 'merged', subject, `Yours had none, and gains this one: ${claim}.`)
    } else if (isPartOf(theirs, ours)) continue
    else if (isPartOf(ours, theirs)) {
      putOverride(draft, { ...ours, ...theirs })
      note(addition, 'merged', subject, 'Yours gains the later evidence and review.')
    } else {
      note(addition, 'left out', subject, `Yours stays. The other says ${claim}.`)
      // A claim in stored labels wins over the record when the folder is next read.
      if (item?.stored && !addition.before.items.has(key)) putOverride(draft, ours)
    }
  }
}

/** Whether `whole` makes the same claim, and has all the evidence and history of `part`. */
function isPartOf(part: Override, whole: Override): boolean {
  const claimOf = ({ tier, note, removed }: Override) => ({ tier, note, removed })
  const starts = (all: unknown[] = [], first: unknown[] = []) => sameJson(all.slice(0, first.length), first)
  return (
    sameJson(claimOf(part), claimOf(whole)) &&
    starts(whole.evidence, part.evidence) &&
    starts(whole.history, part.history)
  )
}

/** The other's playtests join ours, and the one that we have in use stays so. */
export function addGamePlaytests(addition: Addition, gameId: string): void {
  const { draft, other, before } = addition
  const held = playtestsOf(before, gameId)
  for (const { id, label, playtest } of playtestsOf(other, gameId)) {
    if (held.length === 0) playtests.put(draft, id, playtest)
    else {
      const keptAs = keepPlaytest(draft, gameId, playtest)
      if (held.every((ours) => ours.id !== keptAs))
        note(addition, 'both kept', `Playtest “${label}”`, 'Yours stays in use.')
    }
  }
}

/** The other's recipes follow ours. Where both read the same kind of file, ours stays, so that no id changes. */
export function addRecipes(addition: Addition, leftOutGames: ReadonlySet<string>): void {
  const { draft, other } = addition
  for (const { id, value: theirs } of recipes.all(other)) {
    if (leftOutGames.has(id)) continue
    const held = recipes.get(draft.project, id)
    const ours = held?.recipes ?? []
    const differing = theirs.recipes.filter((recipe) => !ours.some((each) => sameJson(each, recipe)))
    const gained = differing.filter((recipe) => !recipeFor(recipe, ours))
    if (gained.length > 0) recipes.put(draft, id, { ...theirs, ...held, recipes: [...ours, ...gained] })
    if (gained.length < differing.length) {
      const subject = `How ${other.games.get(id)?.name ?? 'Replay'} reads its files`
      note(addition, 'left out', subject, 'Yours stays where both have a recipe for the same columns.')
    }
  }
}

/** No document of ours is replaced. People choose some by name, such as rule sets, and there both are kept. */
export function addDocuments(addition: Addition, leftOutGames: ReadonlySet<string>): void {
  const { draft, other } = addition
  for (const [key, theirs] of other.documents) {
    const folder = key.slice(0, key.indexOf('/'))
    const id = key.slice(folder.length + 1)
    if (leftOutGames.has(id) || [playtests, recipes, targetCurves].some((own) => own.folder === folder))
      continue
    const held = new Map(
      [...draft.project.documents].flatMap(([key, ours]) =>
        key.startsWith(`${folder}/`) ? [[foldPath(key), { key, ours }] as const] : [],
      ),
    )
    const rival = held.get(foldPath(key))
    if (sameJson(rival?.ours, theirs)) continue
    const subject = `${capitalise(folder.replace('-', ' '))}: ${nameOf(theirs) ?? other.games.get(id)?.name ?? id}`
    const name = nameOf(theirs)

    if (name !== undefined && isJsonObject(theirs)) {
      const documents = [...held.values()].map(({ ours }) => ours)
      const hasName = (wanted: string) => documents.some((ours) => nameOf(ours) === wanted)
      const numbered = (n: number) => `${name.slice(0, MAX_NAME - ` (${n})`.length)} (${n})`
      const isCopy = (ours: unknown) =>
        nameOf(ours)?.startsWith(name.slice(0, MAX_NAME - ' (999)'.length)) &&
        sameJson(ours, { ...theirs, name: nameOf(ours) })
      if (!rival && !hasName(name)) draft.put('documents', key, theirs)
      else if (!documents.some(isCopy)) {
        const n = freeNumber(
          (n) =>
            held.has(foldPath(`${key}-${n}`)) || other.documents.has(`${key}-${n}`) || hasName(numbered(n)),
        )
        const copy = { ...theirs, name: hasName(name) ? numbered(n) : name }
        draft.put('documents', rival ? `${key}-${n}` : key, copy)
        note(addition, 'both kept', subject, `The added one is “${copy.name}”.`)
      }
    } else if (!rival) draft.put('documents', key, theirs)
    else if (isJsonObject(rival.ours) && isJsonObject(theirs))
      mergeEntries(addition, subject, rival.key, rival.ours, theirs)
    else note(addition, 'left out', subject, 'Yours stays.')
  }
}

/** A document that lists entries by key, as a schedule does its dates, gains those that it lacks. */
function mergeEntries(
  addition: Addition,
  subject: string,
  key: string,
  ours: JsonObject,
  theirs: JsonObject,
) {
  const merged = { ...ours }
  const [gained, differing]: [string[], string[]] = [[], []]
  for (const [field, given] of Object.entries(theirs)) {
    const held = ours[field]
    if (!isJsonObject(held) || !isJsonObject(given)) {
      if (!sameJson(held, given)) differing.push(field)
      continue
    }
    for (const entry of Object.keys(given)) {
      if (!Object.hasOwn(held, entry)) gained.push(entry)
      else if (!sameJson(held[entry], given[entry])) differing.push(entry)
    }
    const entries = Object.entries({ ...given, ...held })
    merged[field] = Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)))
  }
  if (gained.length > 0) {
    addition.draft.put('documents', key, merged)
    note(addition, 'merged', subject, `Yours gains ${list(gained)}.`)
  }
  if (differing.length > 0) note(addition, 'left out', subject, `Yours stays for ${list(differing)}.`)
}

function nameOf(document: unknown): string | undefined {
  return isJsonObject(document) && typeof document.name === 'string' ? document.name : undefined
}

function freeNumber(isTaken: (n: number) => boolean): number {
  let n = 2
  while (isTaken(n)) n++
  return n
}
