import type { Finding } from '#core/finding'
import { hashOf } from '#core/hash'
import type { Item } from '#core/item'
import { isUtf8, WILL_NOT_LOAD, type GameRecords, type KeptFiles, type Loader } from '#core/loader'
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
import { NOT_UTF8, stillRefused } from './refused'

type Records = GameRecords<LevelModel>

export const loader: Loader<LevelModel> = {
  findings: (records) => [...fileFindings(records), ...packFindings(records), ...leftOutFindings(records)],
  mend(records, { itemId = '', message }) {
    const item = records.itemOf(itemId)
    if (!item || !isMeasurable(records, item)) return undefined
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
function isMeasurable(records: Records, item: Item): item is Item & { content: Pack } {
  return (records.ratingOf(item)?.verdict ?? 'invalid') !== 'invalid'
}

const known = new WeakMap<Item, { files: KeptFiles; faults: Omit<PackFault, 'name'>[] }>()

function faultsOf(item: Item & { content: Pack }, files: KeptFiles): Omit<PackFault, 'name'>[] {
  const last = known.get(item)
  if (last?.files === files) return last.faults
  const pathOf = (part: string) => LEVEL_FILES.pathOfPart(item.id, part)
  const faults = [
    ...packFaults(item.content, iconPacksIn(files)).map((fault) => ({ ...fault, file: pathOf(fault.file) })),
    ...Object.entries(item.content).flatMap(([part, json]) =>
      encodingFaults(files, pathOf(`${part}.json`), json),
    ),
  ]
  known.set(item, { files, faults })
  return faults
}

function packFindings(records: Records): Finding[] {
  const { gameId, files } = records
  const found: [number, Finding][] = []
  for (const item of records.items()) {
    if (!isMeasurable(records, item)) continue
    for (const fault of faultsOf(item, files)) found.push([item.order, refusal(gameId, fault, item.id)])
    if (!records.ratingOf(item)?.mechanics.includes('tunnel')) continue
    const message = `The solution of “${item.name}” uses a tunnel, and the game has no key for one. Give players another way that is no longer.`
    found.push([
      item.order,
      { code: 'item/needs-tunnel', severity: 'warning', message, gameId, itemId: item.id },
    ])
  }
  return found.sort(([a], [b]) => a - b).map(([, finding]) => finding)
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
  const isWaiting = (item: Item | undefined) => item && !records.ratingOf(item)
  if (slots.some(({ itemId = '' }) => isWaiting(records.itemOf(itemId)))) return []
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
  const refused = [...fileFindings(records), ...packFindings(records)].filter(
    ({ code }) => code === WILL_NOT_LOAD,
  )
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
