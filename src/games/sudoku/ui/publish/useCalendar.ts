import { useMemo } from 'react'
import type { Edit } from '#project/edit'
import { today } from '#ui/components/calendar/dates'
import { edit, useProject } from '#ui/store/project'
import { editWithUndo } from '#ui/store/undoable'
import { useLiveTask } from '#ui/store/useTask'
import { exportedWith, planCalendar, type PuzzleCalendar } from '../../engine/publish/calendar'
import { joinNotes } from '../../engine/publish/selection'
import { SUDOKU } from '../../game'
import { calendars, type CalendarSettings } from '../../project/calendars'
import { exclusionNotes, givensIn, tracksNamed } from '../../project/publishing'
import { sudokuTasks, useSudokuRubric } from '../contract'
import { useCheckedPuzzles, type PuzzleSource } from './useCheckedPuzzles'

/** Whole weeks, up to a year, that take half of the puzzles, so that a tier seldom runs short. */
const usualDays = (puzzles: number) => 7 * Math.min(52, Math.max(1, Math.floor(puzzles / 14)))

/** The project's calendar. Until a setting is changed, it starts today. */
export function useCalendar() {
  const project = useProject()
  const { ladder } = useSudokuRubric()
  const saved = calendars.get(project, SUDOKU)
  const trackId = saved?.track
  const source = useMemo(
    (): PuzzleSource => (trackId === undefined ? { kind: 'library' } : { kind: 'track', id: trackId }),
    [trackId],
  )
  const loading = useCheckedPuzzles(source)
  const excluding = useLiveTask(
    (options) => {
      const givens = givensIn(project, tracksNamed(project, saved?.excludedTracks))
      return sudokuTasks.run('keys', { contents: givens.map((each) => ({ givens: each })) }, options)
    },
    [project.items, project.tracks, String(saved?.excludedTracks)],
  )

  const [loaded, excluded] = [loading.result, excluding.result]
  const settings = useMemo(
    (): CalendarSettings =>
      saved ?? {
        version: 1,
        from: today(),
        days: usualDays(loaded?.checked.length ?? 0),
        excludedTracks: [],
      },
    [saved, loaded],
  )
  const exclusions = useMemo(() => exclusionNotes(project), [project])
  const calendar = useMemo(() => {
    if (!loaded || !excluded || exclusions.errors.length > 0) return undefined
    const planned = planCalendar(loaded.checked, ladder, { ...settings, excluded: new Set(excluded) })
    return { ...planned, ...joinNotes({ warnings: exclusions.warnings }, loaded, planned) }
  }, [loaded, excluded, ladder, settings, exclusions])

  const changing =
    (changes: Partial<CalendarSettings>): Edit =>
    (draft) =>
      calendars.put(draft, SUDOKU, { ...settings, ...calendars.get(draft.project, SUDOKU), ...changes })
  return {
    settings,
    change: (changes: Partial<CalendarSettings>) => edit('Change the sudoku calendar', changing(changes)),
    rememberExport: (made: PuzzleCalendar) =>
      edit('Remember the exported dates', changing({ exported: exportedWith(made, settings.exported) })),
    forgetExports: () =>
      editWithUndo(
        'Forget the exported dates',
        changing({ exported: undefined }),
        'Exported puzzles can now move to any date.',
      ),
    calendar,
    /** Files that may say which puzzles must stay out. While there is one, no calendar is shown. */
    unread: exclusions.errors,
    /** The calendar is that of earlier settings. */
    isStale: loading.running || excluding.running,
    progress: loading.progress,
    error: loading.error ?? excluding.error,
  }
}
