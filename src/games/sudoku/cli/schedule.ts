import { extname } from 'node:path'
import type { CalendarFlags } from '#cli/calendar-flags'
import { Refusal } from '#cli/exit'
import { choiceOf } from '#cli/flags'
import { refuseUnreadFiles, requireTrack } from '#cli/games'
import { inputName } from '#cli/input'
import { printAndWait, printJson, printLines, printNotice, printProblem, printTable } from '#cli/output'
import { claimOutput, writeOutputs } from '#cli/output-file'
import { WEEKDAYS, weekdayOf } from '#core/calendar'
import { groupBy } from '#core/group'
import { makeJson } from '#core/json'
import type { Problem } from '#core/result'
import { labelOf, type Term } from '#core/term'
import { capitalise, count, excerpt, list } from '#core/text'
import type { Formats } from '#project/files/formats'
import { itemsOf, type Project } from '#project/project'
import { canonicalForm } from '../engine/canonical'
import { isRead } from '../engine/formats/entry'
import { dotted } from '../engine/formats/write'
import { calendarJson, planCalendar, puzzleCalendarCsv, weekOf, type Week } from '../engine/publish/calendar'
import {
  joinNotes,
  MAX_CALENDAR_PUZZLES,
  placesOf,
  tooManyForCalendar,
  type Origin,
} from '../engine/publish/selection'
import { SUDOKU } from '../game'
import { calendars } from '../project/calendars'
import { exclusionNotes, givensIn, listItems, listTrack, tracksNamed } from '../project/publishing'
import { fileSource, openProject, projectAt, projectSource, report, type SourceFlags } from './source'
import { entryBatches } from './stream'

export interface ScheduleFlags extends SourceFlags, CalendarFlags {
  week?: string
  exclude?: string[]
  excludeTrack?: string[]
  project?: string
  strict?: boolean
  out?: string
}

export async function schedule(formats: Formats, path: string, flags: ScheduleFlags): Promise<void> {
  const printsCsv = flags.out === '-'
  if (printsCsv && flags.json) throw new Refusal({ cause: 'Both --json and --out - ask for standard output' })
  const out = printsCsv ? undefined : claimOutput(formats, flags.out)
  const project = projectAt(formats, path, flags)
  const exclusions = project && exclusionNotes(project)
  if (exclusions?.errors.length) throw new Refusal(...exclusions.errors)
  const saved = project && calendars.get(project, SUDOKU)
  const excluded = new Set(
    [
      ...(await givensInFiles(flags)),
      ...excludedByTracks(flags.project ? openProject(formats, flags.project) : project, flags),
      ...(project ? givensIn(project, tracksNamed(project, saved?.excludedTracks)) : []),
    ].map(canonicalForm),
  )

  const trackId = flags.track ?? saved?.track
  const source = project
    ? await projectSource(
        project,
        trackId === undefined
          ? listItems(project, itemsOf(project, SUDOKU))
          : listTrack(project, requireTrack(project, SUDOKU, trackId)),
      )
    : await fileSource(path, flags, MAX_CALENDAR_PUZZLES, tooManyForCalendar())
  const { ladder, model } = source.rubric
  const week = flags.week === undefined ? saved?.week : parseWeek(flags.week, ladder)
  const planned = planCalendar(source.checked, ladder, {
    ...flags,
    week,
    excluded,
    exported: saved?.exported,
    strict: flags.strict ?? saved?.strict,
  })
  const calendar = { ...planned, ...joinNotes(exclusions ?? {}, source, planned) }

  const json = calendarJson(calendar, model.modelVersion)
  const isJsonFile = extname(flags.out ?? '').toLowerCase() === '.json'
  await writeOutputs([out, () => (isJsonFile ? makeJson(json) : puzzleCalendarCsv(calendar))])
  if (calendar.excluded > 0) printNotice(`Excluded ${count(calendar.excluded, 'puzzle')}.`)
  report(calendar)
  if (flags.json) printJson(json)
  else if (printsCsv) await printAndWait(puzzleCalendarCsv(calendar))
  else if (out) {
    const done = `Wrote ${count(json.results.length, 'puzzle')} for ${count(flags.days, 'day')} to ${flags.out}.`
    if (out.isStream) printNotice(done)
    else printLines([done, 'Give that file to --exclude next time, or its puzzles will come again.'])
  } else {
    printTable(
      ['Date', 'Day', 'Tier', 'Score', 'Puzzle'],
      calendar.days.map(({ date, tier, puzzle }) => [
        date,
        capitalise(weekdayOf(date)),
        labelOf(ladder, tier),
        puzzle?.score,
        puzzle && dotted(puzzle.givens),
      ]),
    )
  }
}

export async function givensInFiles({
  exclude = [],
  encoding,
}: Pick<ScheduleFlags, 'exclude' | 'encoding'>): Promise<string[]> {
  const givens: string[] = []
  for (const path of exclude) {
    const faults: (Origin & Problem)[] = []
    for await (const entries of entryBatches(path, encoding)) {
      for (const entry of entries) {
        if (isRead(entry)) givens.push(entry.puzzle.givens)
        else faults.push({ file: inputName(path), place: entry.place, cause: entry.fault.cause })
      }
    }
    // An earlier calendar has a row for each of its empty dates.
    for (const [cause, same] of groupBy(faults, (fault) => fault.cause))
      printProblem('warning', { ...placesOf(same), cause: `This excludes nothing. ${cause}` })
  }
  return givens
}

function excludedByTracks(
  project: Project | undefined,
  { excludeTrack = [], project: named }: ScheduleFlags,
): string[] {
  if (named !== undefined && excludeTrack.length === 0)
    throw new Refusal({
      cause: '--project only says where the excluded tracks are',
      fix: 'Add --exclude-track.',
    })
  if (excludeTrack.length === 0) return []
  if (!project)
    throw new Refusal({ cause: 'Only a project has tracks', fix: 'Name its folder with --project.' })
  refuseUnreadFiles(project, SUDOKU)
  return givensIn(
    project,
    excludeTrack.map((id) => requireTrack(project, SUDOKU, id, '--exclude-track')),
  )
}

function parseWeek(text: string, ladder: readonly Term[]): Week {
  const ids = ladder.map(({ id }) => id)
  const tiers = text
    .split(/[,;\s]+/)
    .filter(Boolean)
    .map((word) => {
      const tier = choiceOf(ids, word)
      if (tier) return tier
      throw new Refusal({
        place: '--week',
        cause: `There is no tier "${excerpt(word)}"`,
        fix: `Choose ${list(ids, 'or')}.`,
      })
    })
  if (tiers.length === 1) return weekOf(WEEKDAYS.map(() => tiers[0]!))
  if (tiers.length === WEEKDAYS.length) return weekOf(tiers)
  throw new Refusal({
    place: '--week',
    cause: `This names ${count(tiers.length, 'tier')}`,
    fix: 'Give seven, from Monday to Sunday, or one for every day.',
  })
}
