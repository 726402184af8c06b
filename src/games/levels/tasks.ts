import type { Progress } from '#workers/progress'
import { insightsOf, type Insights } from './engine/advice/insights'
import { reachOf, type Reach } from './engine/advice/reach'
import { suggest, type Aim, type Suggestion } from './engine/advice/suggest'
import { compilePack } from './engine/compile'
import { generateLevel, type LevelRequest } from './engine/generator/generate'
import type { LevelModel } from './engine/model'

declare module '#workers/protocol' {
  interface TaskModules {
    levels: typeof import('./tasks')
  }
}

/* An invalid pack gives no advice: its problems come with its measurement. */

export function reach({ pack }: { pack: unknown }): Reach | undefined {
  const board = compilePack(pack)
  return board.ok ? reachOf(board.value) : undefined
}

export function insights(
  input: { pack: unknown; model: LevelModel },
  progress: Progress,
): Insights | undefined {
  const board = compilePack(input.pack)
  return board.ok ? insightsOf(board.value, input.model, progress) : undefined
}

export function suggestions(
  { pack, model, aim, count }: { pack: unknown; model: LevelModel; aim: Aim; count: number },
  progress: Progress,
): Suggestion[] {
  const board = compilePack(pack)
  return board.ok ? suggest(board.value, model, { aim, count }, progress) : []
}

export function generate({ request, model }: { request: LevelRequest; model: LevelModel }) {
  return generateLevel(request, model)
}
