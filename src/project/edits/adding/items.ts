import type { OwnFiles } from '#core/game'
import { hashOf } from '#core/hash'
import type { Item } from '#core/item'
import { isJsonObject, sameJson, type JsonObject } from '#core/json'
import { parseJson } from '#core/parse-json'
import { describeProblem, type Problem } from '#core/result'
import { capitalise, decodeText, list } from '#core/text'
import { foldPath } from '../../files/spelling'
import { itemKey, itemsOf, keyOf, rubricIn, type Project } from '../../project'
import { nextOrder, refreshLabels } from '../items'
import { note, takeFile, type Addition } from './addition'

const DETAILS = ['name', 'class', 'tags', 'focus', 'source'] as const
/** The fields of a manifest entry that an item holds itself, or that follow from measuring it. */
const KNOWN_FIELD = /^(id|name|class|tags|source|difficulty(Meta)?)$/

/** Adds a game's items. One that we have takes what the other project states about it, and keeps the rest. */
export function addGameItems(addition: Addition, gameId: string): void {
  const { draft, other, ids } = addition
  const { game, model } = rubricIn(draft.project, gameId)
  const items = itemsOf(other, gameId)
  const namesakeOf = namesakeFinder(addition, gameId, items, game.ownFiles !== undefined)
  const unusedFiles = game.ownFiles && unusedFilesByItem(draft.project, game.ownFiles)
  let order = nextOrder(draft.project.items, gameId)
  for (const theirs of items) {
    const ours = namesakeOf(theirs)
    const subject = `${capitalise(game.noun(model))} “${(ours ?? theirs).name}”`
    ids.set(itemKey(theirs), (ours ?? theirs).id)
    if (ours) {
      updateItem(addition, subject, ours, theirs, game.ownFiles)
      continue
    }
    const unused = game.ownFiles && unusedFiles?.get(game.ownFiles.pathOfPart(theirs.id, ''))
    const item = { ...theirs, order: order++ }
    draft.put('items', itemKey(item), unused ? withUnusedFiles(addition, subject, item, unused) : item)
  }
}

/**
 * Where an id names files, another letter case is the same item, as it is on most disks. A browser does not say which
 * folder a loose file came from, so that also matches the one item of its name in any folder.
 */
function namesakeFinder(
  { draft, other, looseIn }: Addition,
  gameId: string,
  items: Item[],
  namesFiles: boolean,
) {
  const byName = new Map<string, Item[]>()
  const nameOf = (id: string) => foldPath(id).split('/').at(-1)!
  for (const ours of namesFiles && items.length > 0 ? itemsOf(draft.project, gameId) : []) {
    if (other.items.has(itemKey(ours)) && !looseIn) continue
    byName.set(nameOf(ours.id), [...(byName.get(nameOf(ours.id)) ?? []), ours])
  }
  const matched = new Set<string>()
  return ({ id }: Item): Item | undefined => {
    const free = (byName.get(nameOf(id)) ?? []).filter((ours) => !matched.has(ours.id))
    const called = (wanted: string) => free.find((ours) => foldPath(ours.id) === foldPath(wanted))
    const below = free.filter((ours) => foldPath(ours.id).endsWith(`/${foldPath(id)}`))
    const found =
      (looseIn ? called(looseIn + id) : undefined) ??
      draft.project.items.get(keyOf(gameId, id)) ??
      called(id) ??
      (looseIn !== undefined && below.length === 1 ? below[0] : undefined)
    if (found) matched.add(found.id)
    return found
  }
}

function updateItem(
  addition: Addition,
  subject: string,
  ours: Item,
  theirs: Item,
  ownFiles?: OwnFiles,
): void {
  const isOfEntry = ({ file = '' }: Problem) => ownFiles?.indexPaths.includes(file) === true
  const entryFault = theirs.unread?.find(isOfEntry)
  if (entryFault) note(addition, 'left out', `${subject}: its entry`, describeProblem(entryFault))
  const origin = entryFault ? {} : theirs.origin
  // An entry that leaves a field out says nothing about it.
  const states = (field: (typeof DETAILS)[number]) =>
    theirs[field] !== undefined && (!origin || field === 'focus' || field in origin)
  const details = DETAILS.filter((field) => states(field) && !sameJson(ours[field], theirs[field]))
  const extras = Object.entries(origin ?? {}).filter(
    ([field, value]) => !KNOWN_FIELD.test(field) && !sameJson(ours.origin?.[field], value),
  )
  const { content, changed } = ownFiles
    ? mergeParts(addition, ours, theirs, ownFiles)
    : { content: theirs.content, changed: sameJson(ours.content, theirs.content) ? [] : ['content'] }
  const mendsEntry = ours.unread?.some(isOfEntry) && !entryFault && Object.keys(origin ?? {}).length > 1
  const replaced = [...changed, ...(mendsEntry ? ['entry'] : [...details, ...extras.map(([field]) => field)])]
  if (replaced.length === 0) return

  const unread = ours.unread?.filter((problem) =>
    isOfEntry(problem) ? !mendsEntry : !changed.includes(problem.file ?? ''),
  )
  const key = itemKey(ours)
  addition.draft.put('items', key, {
    ...ours,
    ...Object.fromEntries(details.map((field) => [field, theirs[field]])),
    ...(extras.length > 0 && { origin: { ...ours.origin, ...Object.fromEntries(extras) } }),
    ...(mendsEntry && { origin: theirs.origin, stored: undefined }),
    ...(changed.length > 0 && { content }),
    unread: unread?.length ? unread : undefined,
  })
  if (changed.length > 0) refreshLabels(addition.draft, [key])
  const override = addition.draft.project.overrides.get(key)
  const wasReviewed = changed.length > 0 && override?.history?.length && !override.removed
  const caution = wasReviewed ? ' A review of its override holds only for the content that was reviewed.' : ''
  note(addition, 'replaced', subject, `Only its ${list(replaced)}.${caution}`)
}

/** The content of an item with files of its own has a field for each file. A part that did not come, or is broken, stays ours. */
function mergeParts(addition: Addition, ours: Item, theirs: Item, ownFiles: OwnFiles) {
  const [held, given] = [partsOf(ours), partsOf(theirs)]
  const pathOf = ({ id }: Item, part: string) => ownFiles.pathOfPart(id, `${part}.json`)
  const parts = Object.keys(given).filter((part) => !sameJson(held[part], given[part]))
  for (const part of parts) takeFile(addition, pathOf(theirs, part), pathOf(ours, part))
  for (const part of Object.keys({ ...held, ...given })) {
    const path = pathOf(theirs, part)
    const fault = theirs.unread?.find(({ file }) => file === path)
    if (!(part in given) && addition.other.files.has(path)) {
      const why = describeProblem(fault ?? { cause: 'It cannot be read' })
      note(addition, 'left out', `File ${path}`, `${why} Yours stays.`)
    }
    addition.settled.add(path)
  }
  const content = { ...held, ...Object.fromEntries(parts.map((part) => [part, given[part]])) }
  return { content, changed: parts.map((part) => pathOf(ours, part)) }
}

function partsOf({ content }: Item): JsonObject {
  return isJsonObject(content) ? content : {}
}

/** Our files that look like parts of an item, but were never read, by what their paths start with. */
function unusedFilesByItem({ files }: Project, ownFiles: OwnFiles): Map<string, string[]> {
  const byStem = new Map<string, string[]>()
  for (const [path, { standsFor }] of files) {
    if (standsFor !== undefined || !ownFiles.includes(path)) continue
    const stem = path.replace(/[^.]+\.json$/, '')
    byStem.set(stem, [...(byStem.get(stem) ?? []), path])
  }
  return byStem
}

/** A new item whose files we had all along, unlisted. Those that came replace ours, and ours give it the rest. */
function withUnusedFiles(addition: Addition, subject: string, item: Item, paths: string[]): Item {
  const { draft } = addition
  const content = { ...partsOf(item) }
  const replaced = []
  const found = new Set<string | undefined>()
  for (const path of paths) {
    const part = path.split('.').at(-2)!
    const kept = draft.project.files.get(path)!
    const json = parseJson(decodeText(kept.bytes))
    if (json.ok && isJsonObject(json.value) && (!(part in content) || sameJson(content[part], json.value))) {
      content[part] = json.value
      found.add(path)
      draft.put('files', path, { ...kept, standsFor: hashOf(json.value) })
    } else if (part in content) {
      takeFile(addition, path)
      replaced.push(path)
    }
  }
  if (replaced.length > 0)
    note(addition, 'replaced', subject, `Its ${list(replaced)}, which this project kept but did not list.`)
  const unread = item.unread?.filter(({ file }) => !found.has(file))
  return { ...item, content, unread: unread?.length ? unread : undefined }
}
