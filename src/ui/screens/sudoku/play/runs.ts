import { makeJson } from '../../../../core/json'
import { count, list, slug } from '../../../../core/text'
import { SUDOKU } from '../../../../games/sudoku/game'
import type { SudokuModel } from '../../../../games/sudoku/model'
import type { Run } from '../../../../games/sudoku/play/run'
import type { ProofTrace } from '../../../../games/sudoku/play/trace'
import type { TaskOptions } from '../../../../workers/pool'
import { sudokuTasks } from '../../../games/sudoku/contract'
import { formatDuration } from '../../../kit/format'
import { download } from '../../../kit/transfer'
import { currentProject } from '../../../store/project'

/** "0:07", "12:40", "1:02:03". */
export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds)
  return whole < 60 ? `0:${String(whole).padStart(2, '0')}` : formatDuration(whole)
}

export function describeAssists({ assists, refusals }: Pick<Run, 'assists' | 'refusals'>): string {
  const tallies = [
    [assists.hints, 'hint'],
    [assists.checks, 'check'],
    [assists.fills, 'pencil fill'],
    [refusals, 'refused digit'],
  ] as const
  return list(tallies.filter(([times]) => times > 0).map(([times, noun]) => count(times, noun))) || 'None'
}

export function saveTrace(trace: ProofTrace, name: string): void {
  download(`${slug(name) || 'sudoku'}.proof.json`, makeJson(trace), 'application/json')
}

export function checkTrace(text: string, options: TaskOptions) {
  const { model, earlierModels } = currentProject().games.get(SUDOKU)!
  return sudokuTasks.run('verify', { text, models: [model, ...earlierModels] as SudokuModel[] }, options)
}
