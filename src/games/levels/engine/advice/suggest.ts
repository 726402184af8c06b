import type { Measurement } from '#core/game'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import { scoreOf } from '#core/scoring'
import { compilePack } from '../compile'
import { evaluate, evaluateQuickly, type LevelDetail } from '../evaluate'
import { generatorSettingsOf, settingsOf, type LevelModel } from '../model'
import type { Cell, Pack } from '../pack'
import { replay } from '../play'
import type { Board } from '../rules/board'
import { levelScoring } from '../scoring'
import { reachOf } from './reach'
import { tweaksOf, type Tweak } from './tweaks'

export interface Suggestion {
  label: string
  /** The cells that the edit changes. None for a change of rules. */
  cells: Cell[]
  pack: Pack
  /** Always solved. */
  measurement: Measurement<LevelDetail>
  score: number
}

export type Aim = 'harder' | 'easier'

const MAX_TWEAKS = 300
/** Tweaks × points of the board and nodes of a search. */
const WORK_LIMIT = 12_000_000

/**
 * The single edits that move the score furthest, best first. For a level that is not solved, they are edits
 * that make it solvable, the hardest or the easiest result first.
 */
export function suggest(
  board: Board,
  model: LevelModel,
  { aim, count }: { aim: Aim; count: number },
  progress?: (done: number, total: number) => void,
): Suggestion[] {
  const [settings, scoring] = [settingsOf(model), levelScoring(model)]
  const sign = aim === 'harder' ? 1 : -1
  const { measurement, answer } = evaluate(board, settings)
  const toBeat = measurement.detail ? sign * scoreOf(scoring, measurement.metrics).score : -Infinity
  const budget = 4 * generatorSettingsOf(model).nodeBudget + (answer.solution ? 2 * answer.nodes : 0)
  const run = measurement.detail?.solution ?? reachOf(board).nearest?.actions ?? []
  const way = unwrap(replay(board, run)).at(-1)!.worldLine
  const tweaks = seededRandom('tweaks')
    .shuffled(tweaksOf(board, way))
    .slice(0, Math.min(MAX_TWEAKS, Math.ceil(WORK_LIMIT / (board.scenery.length + budget))))

  const helpful = tweaks.flatMap((tweak, at) => {
    progress?.(at, tweaks.length)
    const edited = compilePack(tweak.apply())
    if (!edited.ok || edited.value.pack === board.pack) return []
    const metrics = evaluateQuickly(edited.value, settings, budget)?.measurement.metrics
    const score = metrics ? scoreOf(scoring, metrics).score : NaN
    return sign * score > toBeat ? [{ ...tweak, board: edited.value, score }] : []
  })
  const bestFirst = (a: { score: number }, b: { score: number }) => sign * (b.score - a.score)
  return varied(helpful.sort(bestFirst), count)
    .sort(bestFirst)
    .map(({ label, cells, board: edited, score }) => {
      return { label, cells, pack: edited.pack, measurement: evaluate(edited, settings).measurement, score }
    })
}

/** The first of each sort comes before the second of any. */
function varied<T extends Tweak>(ranked: T[], count: number): T[] {
  const leads = ranked.filter((tweak) => tweak === ranked.find(({ sort }) => sort === tweak.sort))
  return [...new Set([...leads, ...ranked])].slice(0, count)
}
