import type { Finding } from '#core/finding'
import { hashOf } from '#core/hash'
import type { Item } from '#core/item'
import {
  isUtf8,
  WILL_NOT_LOAD,
  type GameRecords,
  type KeptFiles,
  type Loader,
  type Outcome,
} from '#core/loader'
import { describeProblem, type Problem } from '#core/result'
import { count } from '#core/text'
import { MAIN_TRACK } from '#core/track'
import type { LevelModel } from '../../engine/model'
import type { Pack } from '../../engine/pack'
import { LEVEL_FILES, LEVEL_MODEL, MANIFEST, PROGRESSION } from '../paths'
import { GAME_ICONS, iconPacksIn } from './icons'
import { acceptModel, modelFaults } from './model'
import { acceptContent, packFaults, type PackFault } from './packs'
import { isFilled, loadableEntries } from './progression'
import { isLoadable, rankOfLabel } from './ramp'
import { NOT_UTF8, stillRefused } from './refused'

type Records = GameRecords<LevelModel>

export const loader: Loader<LevelModel> = {
  indexFindings: (records) => [...fileFindings(records), ...leftOutFindings(records)],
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
  }
}

/** An edited file is written afresh, and so as UTF-8. */
function encodingFaults(files: KeptFiles, file: string, json: unknown): (Problem & { file: string })[] {
  const kept = files.get(file)
  return kept && !isUtf8(kept.bytes) && kept.standsFor === hashOf(json) ? [{ file, ...NOT_UTF8 }] : []
}

function fileFindings(records: Records): Finding[] {
  const { model, files, gameId } = records
  const problems = [
    ...([MANIFEST, PROGRESSION] as const).flatMap((file) =>
      (stillRefused(records, file)?.problems ?? []).map((problem) => ({ file, ...problem })),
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
  return [
    ...packFaults(content, iconPacksIn(files)).map((fault) => ({ ...fault, file: pathOf(fault.file) })),
    ...Object.entries(content).flatMap(([part, json]) => encodingFaults(files, pathOf(`${part}.json`), json)),
  ]
}

function itemFindings(item: Item, rating: Outcome | undefined, files: KeptFiles): Finding[] {
  if (!isMeasurable(item, rating)) return []
  const refusals = faultsOf(item, files).map((fault) => refusal(item.game, fault, item.id))
  if (!rating?.mechanics.includes('tunnel')) return refusals
  const message = `The solution of “${item.name}” uses a tunnel, and the game has no key for one. Give players another way that is no longer.`
  return [
    ...refusals,
    { code: 'item/needs-tunnel', severity: 'warning', message, gameId: item.game, itemId: item.id },
  ]
}

/** The filled slots that the written progression lacks. */
function leftOutSlots(records: Records, onlyTrack?: string) {
  if (stillRefused(records, PROGRESSION)) return []
  return records.tracks
    .filter(({ id }) => id === (onlyTrack ?? id))
    .flatMap((track) => {
      const { loadable } = loadableEntries(records, track)
      const filled = track.slots.flatMap((slot, at) =>
        isFilled(slot) ? [{ at, item: records.itemOf(slot.itemId) }] : [],
      )
      return filled.filter((_, nth) => !loadable.has(nth))
    })
}

/** A slot with no item or no tier is an error already, so only the game's own ramp policy is news. */
function leftOutFindings(records: Records): Finding[] {
  const slots = records.tracks.find(({ id }) => id === MAIN_TRACK)?.slots ?? []
  const items = slots.filter(isFilled).flatMap(({ itemId }) => records.itemOf(itemId) ?? [])
  // No level is left out of a track that loads by its effective tiers, which is far less work to see.
  if (isLoadable(items.map((item) => rankOfLabel(records.effectiveTierOf(item))))) return []
  if (items.some((item) => !records.ratingOf(item))) return []
  return leftOutSlots(records, MAIN_TRACK).flatMap(({ at, item }): Finding[] => {
    if (!item || records.effectiveTierOf(item) === undefined) return []
    const message = `“${item.name}” is left out of ${PROGRESSION}, since the game loads no main track that breaks its own ramp policy. It returns once the order allows.`
    return [
      {
        code: 'game/left-out',
        severity: 'warning',
        message,
        gameId: records.gameId,
        itemId: item.id,
        trackId: MAIN_TRACK,
        slot: at,
      },
    ]
  })
}

function exportNotes(records: Records): string[] {
  const items = records.items()
  if (items.length === 0) return []
  const leftOut = leftOutSlots(records).length
  const refused = [
    ...fileFindings(records),
    ...items.flatMap((item) => itemFindings(item, records.ratingOf(item), records.files)),
  ].filter(({ code }) => code === WILL_NOT_LOAD)
  const files = new Set(refused.map(({ file }) => file)).size
  const notes = [
    leftOut > 0 &&
      `The game’s progression lacks ${count(leftOut, 'slot')} that it would refuse; see the problems.`,
    files > 0 && `The game will not load ${count(files, 'file')}; see the problems.`,
    iconPacksIn(records.files) === GAME_ICONS && 'Keep the game’s own icons/ folder: the levels need it.',
    items.some((item) => item.class === 'generated' || item.class === 'hybrid') &&
      'The game’s validate:pack neither pushes nor rifts, so it may reject generated and hybrid levels that can be won.',
  ]
  return notes.filter((note) => note !== false)
}
