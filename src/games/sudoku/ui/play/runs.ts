import { makeJson } from '#core/json'
import { count, list, slug } from '#core/text'
import { formatDuration } from '#ui/kit/format'
import { download } from '#ui/kit/transfer'
import { currentProject } from '#ui/store/project'
import type { TaskOptions } from '#workers/scheduler'
import type { Run } from '../../engine/play/run'
import type { ProofTrace } from '../../engine/play/trace'
import { game, SUDOKU } from '../../game'
import { sudokuTasks } from '../contract'

/** "0:07", "12:40", "1:02:03". */
export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds)
  return whole < 60 ? `0:${String(whole).padStart(2, '0')}` : formatDuration(whole)
}

export function describeAssists({
  assists,
  refusals,
  refusedStrikes = 0,
}: Pick<Run, 'assists' | 'refusals' | 'refusedStrikes'>): string {
  const tallies = [
    [assists.hints, 'hint'],
    [assists.checks, 'check'],
    [assists.fills, 'pencil fill'],
    [refusals, 'refused digit'],
    [refusedStrikes, 'refused strike'],
  ] as const
  return list(tallies.filter(([times]) => times > 0).map(([times, noun]) => count(times, noun))) || 'None'
}

export const EARLIER_RULE =
  'The studio supplied the hard steps then, so these times do not rank with later ones.'

export function saveTrace(trace: ProofTrace, name: string): void {
  download(`${slug(name) || 'sudoku'}.proof.json`, makeJson(trace), 'application/json')
}

export function checkTrace(text: string, options: TaskOptions) {
  const { model, earlierModels } = currentProject().games.get(SUDOKU)!
  const models = [model, ...earlierModels].map((each) => game.modelSchema.parse(each))
  return sudokuTasks.run('verify', { text, models }, options)
}
