// A track on its way back to the game. The page and the command line both export through this file.
import { cellsOfItem, type Cell } from '#core/columns'
import { makeCsv, type CsvCell } from '#core/csv'
import type { ExportContext, Exporter, Placed, Written } from '#core/exporter'
import type { Finding } from '#core/finding'
import { groupBy } from '#core/group'
import { itemFindings } from '#core/item-findings'
import { makeJson } from '#core/json'
import { blockingFailures, whyBlocked } from '#core/promotion'
import type { Rubric } from '#core/rating'
import { fail, ok, type Problem, type Result } from '#core/result'
import type { Standing } from '#core/standing'
import { labelOf } from '#core/term'
import { count, excerpt, listNames, listSome, slug } from '#core/text'
import type { Track } from '#core/track'
import { headerKey } from '#imports/sheet/columns'
import { sheetOf, TRACK_HEADERS } from '#imports/sheet/exported'
import { gameFolder, overrideFolder } from '../files/paths'
import { fileProblems, itemsOf, rubricIn, type Project, type Ratings } from '../project'
import { standingsIn } from '../standing'
import { hostsOf } from './worlds'

export const EXPORT_FORMATS = ['csv', 'json', 'source'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

export interface TrackEntry extends Placed {
  /** Counted from 0. */
  slot: number
  chapter: string | undefined
  standing: Standing
}

export interface TrackExport {
  track: Track
  rubric: Rubric
  exporter: Exporter
  context: ExportContext
  entries: TrackEntry[]
  /** What makes the export unfit to ship: unreadable files, slots that name no known item, and unplayable items. */
  errors: Problem[]
  warnings: Problem[]
}

export async function prepareExport(
  project: Project,
  ratings: Ratings,
  track: Track,
  delimiter?: string,
): Promise<TrackExport> {
  const rubric = rubricIn(project, track.game)
  const { game, model, noun } = rubric
  const items = itemsOf(project, track.game)
  const lookUp = standingsIn(project, ratings, track.game)
  const slots = track.slots.map(({ itemId, chapter }, slot) => {
    return { slot, itemId, chapter, standing: itemId === undefined ? undefined : lookUp(itemId) }
  })
  const filled = slots.flatMap(({ standing, slot, chapter }) =>
    standing ? { slot, chapter, standing, item: standing.item } : [],
  )
  const hosts = hostsOf(rubric, items, filled)
  const unknown = slots.filter(({ itemId, standing }) => itemId !== undefined && !standing)
  const repeats = [...groupBy(filled, ({ item }) => item).values()].filter(({ length }) => length > 1)
  return {
    track,
    rubric,
    exporter: (await game.loadExporter?.()) ?? {},
    context: { gameId: track.game, model, items, delimiter },
    entries: filled.map((entry, at) => ({ ...entry, host: hosts[at]! })),
    errors: [
      ...unreadFilesOf(project, track.game),
      ...unknown.flatMap((slot) =>
        about([slot], `There is no ${noun} “${excerpt(slot.itemId!)}”, so it is left out`),
      ),
      ...filled.flatMap((entry) =>
        itemFaults(entry.standing).flatMap(({ message }) => about([entry], message)),
      ),
    ],
    warnings: [
      ...about(
        slots.filter(({ itemId }) => itemId === undefined),
        'An empty slot is left out',
      ),
      ...repeats.flatMap((same) =>
        about(same, `“${excerpt(same[0]!.item.name)}” stands in the track ${count(same.length, 'time')}`),
      ),
      ...blockedNotes(filled, rubric),
    ],
  }
}

const failuresOf = ({ standing }: Pick<TrackEntry, 'standing'>) =>
  blockingFailures(standing.rubric.game, standing.rating)

const MOST_BLOCKED_NOTES = 10

function blockedNotes(entries: readonly Omit<TrackEntry, 'host'>[], { game, noun }: Rubric): Problem[] {
  const blocked = entries.filter((entry) => failuresOf(entry).length > 0)
  const others = blocked.slice(MOST_BLOCKED_NOTES)
  return [
    ...blocked
      .slice(0, MOST_BLOCKED_NOTES)
      .flatMap((entry) =>
        about([entry], `“${excerpt(entry.item.name)}” ${whyBlocked(game, failuresOf(entry))}`),
      ),
    ...about(others, `${count(others.length, `more ${noun}`)} cannot ship`),
  ]
}

/** Any of them may hold an item, a track, or the override that gives a tier. */
export function unreadFilesOf(project: Project, gameId: string): Problem[] {
  const { ownFiles } = rubricIn(project, gameId).game
  const folders = [gameFolder(gameId), overrideFolder(gameId)]
  return fileProblems(project).filter(
    ({ file = '' }) =>
      ownFiles?.includes(file) || folders.some((folder) => `${file}/`.startsWith(`${folder}/`)),
  )
}

function itemFaults(standing: Standing): Finding[] {
  return itemFindings(standing).filter(({ code }) => code === 'item/invalid' || code === 'item/unsolvable')
}

function about(slots: readonly { slot: number }[], cause: string): Problem[] {
  const numbers = slots.map(({ slot }) => String(slot + 1))
  return slots.length > 0
    ? [{ place: `${slots.length > 1 ? 'slots' : 'slot'} ${listSome(numbers)}`, cause }]
    : []
}

/** Only the formats that hold tiers need to say this. */
export function unratedNotes({ entries, rubric }: TrackExport): Problem[] {
  const unrated = entries.filter(
    ({ standing }) => standing.effectiveTier === undefined && itemFaults(standing).length === 0,
  )
  return about(unrated, `A ${rubric.noun} that has no tier is exported without one`)
}

export function resultsOf({ entries }: TrackExport) {
  return entries.map(({ slot, item, chapter, standing }) => ({
    slot,
    position: slot + 1,
    id: item.id,
    name: item.name,
    chapter: chapter ?? null,
    tier: standing.effectiveTier ?? null,
    score: standing.rating?.score ?? null,
    ...(standing.rubric.game.gatesBlockShipping && {
      failedChecks: failuresOf({ standing }).map(({ id }) => id),
    }),
    content: item.content ?? null,
  }))
}

/** A header, and a row for each entry. */
export function trackSheet(prepared: TrackExport): { sheet: CsvCell[][]; notes: Problem[] } {
  const { exporter, entries, context, rubric } = prepared
  const { rows, notes } = exporter.rows?.(entries, context) ?? { rows: plainRows(prepared), notes: [] }
  const failed = entries.map((entry) =>
    failuresOf(entry)
      .map(({ id }) => id)
      .join(' '),
  )
  const marked = failed.some(Boolean)
    ? rows.map((row, at): Cell[] => [...row, ['failed_checks', failed[at]!]])
    : rows
  const sheet = sheetOf(marked, TRACK_HEADERS, (at) => {
    const { slot, chapter, standing } = entries[at]!
    const { effectiveTier, rating } = standing
    return [slot + 1, chapter, rating?.score, effectiveTier && labelOf(rubric.ladder, effectiveTier)]
  })
  return { sheet, notes }
}

function plainRows({ entries, rubric }: TrackExport): Cell[][] {
  return entries.map(({ item }) => {
    const own = cellsOfItem(rubric.game, item)
    const naming: Cell[] = [
      ['id', item.id],
      ['name', item.name],
    ]
    return [...naming.filter(([key]) => !own.some(([header]) => headerKey(header) === key)), ...own]
  })
}

/** `oneFile` joins a source that came in several files. */
export function writeExport(prepared: TrackExport, format: ExportFormat, oneFile = false): Result<Written> {
  if (format === 'source') return writeSource(prepared, oneFile)
  const { sheet, notes } = format === 'csv' ? trackSheet(prepared) : { sheet: undefined, notes: [] }
  const text = sheet ? makeCsv(sheet, prepared.context.delimiter) : makeJson({ results: resultsOf(prepared) })
  const path = `${exportName(prepared.track)}.${format}`
  return ok({ files: [{ path, text }], notes: [...unratedNotes(prepared), ...notes] })
}

function writeSource(
  { track, rubric, exporter, entries, context }: TrackExport,
  oneFile: boolean,
): Result<Written> {
  if (!exporter.source) return fail(noSource(rubric))
  if (entries.length === 0)
    return fail({ cause: `The track “${track.title}” holds no ${rubric.noun}`, fix: 'Fill it first.' })
  const written = exporter.source(entries, context, oneFile)
  // The file may be about to replace the one that has them.
  const tracked = new Set(entries.map(({ item }) => item))
  const others = context.items.filter((item) => !tracked.has(item)).map(({ name }) => name)
  if (!written.ok || others.length === 0) return written
  const cause = `What is not in the track is not in the file: ${listNames(others)}`
  return ok({ ...written.value, notes: [...written.value.notes, { cause }] })
}

export function exportName({ game, id }: Track): string {
  return slug(`${game} ${id}`) || 'track'
}

function noSource({ game }: Rubric): Problem {
  return game.ownFiles
    ? {
        cause: 'The project’s folder is already in this game’s own format, with its tracks',
        fix: 'Ship that folder, or export the track as CSV or JSON.',
      }
    : { cause: 'This game has no source format', fix: 'Export the track as CSV or JSON.' }
}
