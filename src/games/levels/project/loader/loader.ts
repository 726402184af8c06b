import type { Finding } from '#core/finding'
import { hashOf } from '#core/hash'
import type { Item } from '#core/item'
import {
  isUtf8,
  LEFT_OUT,
  WILL_NOT_LOAD,
  type GameRecords,
  type KeptFiles,
  type Loader,
  type Outcome,
} from '#core/loader'
import { describeProblem, type Problem } from '#core/result'
import { count } from '#core/text'
import { isFilled, MAIN_TRACK, type Track } from '#core/track'
import type { LevelModel } from '../../engine/model'
import type { Pack } from '../../engine/pack'
import { LEVEL_FILES, LEVEL_MODEL, MANIFEST, PROGRESSION, WITHHELD_PROGRESSION } from '../paths'
import { givenIds, loadableEntries } from './entries'
import { GAME_ICONS, iconPacksIn } from './icons'
import { acceptModel, modelFaults } from './model'
import { acceptContent, packFaults, type PackFault } from './packs'
import { isLoadable, rankOfLabel } from './ramp'
import { NOT_UTF8, stillAsRead } from './refused'

type Records = GameRecords<LevelModel>

export const loader: Loader<LevelModel> = {
  indexFindings: (records) => [...fileFindings(records), ...leftOutFindings(records)],
  itemsJudgedTogether,
  itemFindings,
  mend(records, { itemId = '', message }) {
    const item = records.itemOf(itemId)
    if (!item || !isMeasurable(item, records.ratingOf(item))) return undefined
    const { mend, fix = '' } =
      faultsOf(item, records.files).find((fault) => messageOf(fault) === message) ?? {}
    return mend && { label: fix.replace(/\.$/, ''), content: mend(item.content) }
  },
  acceptContent,
  acceptModel,
  exportNotes,
}

function messageOf(problem: Problem): string {
  return `The game will not load ${describeProblem(problem)}`
}

function refusal(gameId: string, problem: Problem, itemId?: string): Finding {
  return {
    code: WILL_NOT_LOAD,
    severity: 'warning',
    message: messageOf(problem),
    gameId,
    itemId,
    file: problem.file,
    place: problem.place,
  }
}

/** An edited file is written afresh, and so as UTF-8. */
function encodingFaults(files: KeptFiles, file: string, json: unknown): (Problem & { file: string })[] {
  const kept = files.get(file)
  return kept && !isUtf8(kept.bytes) && kept.standsFor === hashOf(json) ? [{ file, ...NOT_UTF8 }] : []
}

const allUtf8 = new WeakMap<KeptFiles, boolean>()

/** Nearly always so, which spares looking up the files of every pack. */
function isAllUtf8(files: KeptFiles): boolean {
  if (!allUtf8.has(files))
    allUtf8.set(
      files,
      [...files].every(([path, { bytes }]) => !path.endsWith('.json') || isUtf8(bytes)),
    )
  return allUtf8.get(files)!
}

function fileFindings(records: Records): Finding[] {
  const { model, files, gameId } = records
  const problems = [
    ...([MANIFEST, PROGRESSION] as const).flatMap((file) =>
      (stillAsRead(records, file)?.problems ?? []).map((problem) => ({ file, ...problem })),
    ),
    ...modelFaults(model).map((problem) => ({ file: LEVEL_MODEL, ...problem })),
    ...encodingFaults(files, LEVEL_MODEL, model),
  ]
  return problems.map((problem) => refusal(gameId, problem))
}

/** The engine has checked the shape of such content. An invalid pack has errors of its own. */
function isMeasurable(_item: Item, rating: Outcome | undefined): _item is Item & { content: Pack } {
  return rating !== undefined && rating.verdict !== 'invalid'
}

function faultsOf({ id, content }: Item & { content: Pack }, files: KeptFiles): Omit<PackFault, 'name'>[] {
  const pathOf = (part: string) => LEVEL_FILES.pathOfPart(id, part)
  const faults = packFaults(content, iconPacksIn(files)).map((fault) => ({
    ...fault,
    file: pathOf(fault.file),
  }))
  if (isAllUtf8(files)) return faults
  return [
    ...faults,
    ...Object.entries(content).flatMap(([part, json]) => encodingFaults(files, pathOf(`${part}.json`), json)),
  ]
}

function itemFindings(item: Item, rating: Outcome | undefined, files: KeptFiles): Finding[] {
  if (!isMeasurable(item, rating)) return []
  const refusals = faultsOf(item, files).map((fault) => refusal(item.game, fault, item.id))
  if (!rating?.mechanics.includes('tunnel')) return refusals
  const message = `The solution of “${item.name}” uses a tunnel, and the game has no key for one. Give players another way that is just as short.`
  return [
    ...refusals,
    { code: 'item/needs-tunnel', severity: 'warning', message, gameId: item.game, itemId: item.id },
  ]
}

/** The filled slots that the written progression lacks. `given` is what its file, if that stays as read, has of the track. */
function leftOutSlots(records: Records, track: Track, given?: unknown[]) {
  const filled = track.slots.flatMap((slot, at) => (isFilled(slot) ? [{ at, itemId: slot.itemId }] : []))
  if (given?.length === filled.length) return []
  const { loadable } = loadableEntries(records, track)
  let next = 0
  return filled.flatMap(({ at, itemId }, nth) => {
    const isWritten = given ? given[next] === itemId : loadable.has(nth)
    if (isWritten) next++
    return isWritten ? [] : [{ track, at, item: records.itemOf(itemId), canReturn: loadable.has(nth) }]
  })
}

/** Unless the file stays as it was read, only `tracks` are looked at. */
function allLeftOut(records: Records, tracks = records.tracks) {
  const asRead = stillAsRead(records, PROGRESSION)
  if (!asRead) return tracks.flatMap((track) => leftOutSlots(records, track))
  return records.tracks.flatMap((track) =>
    leftOutSlots(records, track, givenIds(asRead.files[PROGRESSION], track)),
  )
}

function mainOf(records: Records): { main: Track[]; items: Item[] } {
  const main = records.tracks.filter(({ id }) => id === MAIN_TRACK)
  const items = (main[0]?.slots ?? []).filter(isFilled).flatMap(({ itemId }) => records.itemOf(itemId) ?? [])
  return { main, items }
}

/** A track that loads by its stored labels loses no slot, whatever is measured. */
function itemsJudgedTogether(records: Records): Item[] {
  const { main, items } = mainOf(records)
  const isLabelled =
    items.every((item) => item.stored) && main[0]?.slots.every((slot) => slot.stored || !isFilled(slot))
  return isLabelled && allLeftOut(records, main).length === 0 ? [] : items
}

/** A slot with no item or no tier is an error already. The game's own ramp policy is news, and so is a slot that can return. */
function leftOutFindings(records: Records): Finding[] {
  const { main, items } = mainOf(records)
  if (items.some((item) => !records.ratingOf(item))) return []
  // No level is left out of a track that loads by its effective tiers, which is far less work to see.
  const loads = isLoadable(items.map((item) => rankOfLabel(records.effectiveTierOf(item))))
  return allLeftOut(records, loads ? [] : main).flatMap(({ track, at, item, canReturn }): Finding[] => {
    if (!item || (!canReturn && records.effectiveTierOf(item) === undefined)) return []
    const message = canReturn
      ? `“${item.name}” is still left out of ${PROGRESSION}, though the game would now load it. Put it back from Problems, or with “eval --all --write”.`
      : `“${item.name}” is left out of ${PROGRESSION}, since the game loads no main track that breaks its own ramp policy. It waits in ${WITHHELD_PROGRESSION} until the order allows.`
    const place = { gameId: records.gameId, itemId: item.id, trackId: track.id, slot: at }
    return [
      { code: LEFT_OUT, severity: 'warning', message, ...place, ...(canReturn && { file: PROGRESSION }) },
    ]
  })
}

function exportNotes(records: Records): string[] {
  const items = records.items()
  if (items.length === 0) return []
  const leftOut = allLeftOut(records).length
  const refused = [
    ...fileFindings(records),
    ...items.flatMap((item) => itemFindings(item, records.ratingOf(item), records.files)),
  ].filter(({ code }) => code === WILL_NOT_LOAD)
  const files = new Set(refused.map(({ file }) => file)).size
  const notes = [
    leftOut > 0 &&
      `The game’s progression lacks ${count(leftOut, 'slot')}, kept in ${WITHHELD_PROGRESSION}; see the problems.`,
    files > 0 && `The game will not load ${count(files, 'file')}; see the problems.`,
    iconPacksIn(records.files) === GAME_ICONS && 'Keep the game’s own icons/ folder: the levels need it.',
    items.some((item) => item.class === 'generated' || item.class === 'hybrid') &&
      'The game’s validate:pack neither pushes nor rifts, so it may reject generated and hybrid levels that can be won.',
  ]
  return notes.filter((note) => note !== false)
}
