import { findGame, type Catalogue, type Measurement } from '#core/game'
import type { Model } from '#core/model'
import { rubricOf, type Rubric } from '#core/rating'
import { measureContent } from '#project/measure'
import { withCache } from './cache'
import { showProgress } from './output'
import { nodeSandbox } from './sandbox'
import { onEveryCore, type OnOutput, type ThreadTask } from './threads'

export function measureTask(
  catalogue: Catalogue,
): ThreadTask<{ gameType: string; model: Model }, unknown, Measurement> {
  return {
    name: 'measure',
    run: (content, { gameType, model }) =>
      measureContent(rubricOf(findGame(catalogue, gameType)!, model), content),
  }
}

/**
 * Measures on every core whatever the cache lacks. `inOrder` hears each measurement as soon as those before it are
 * known. It runs the rubric's script, so the caller must have the user's leave.
 */
export async function measureContents(
  rubric: Rubric,
  contents: readonly unknown[],
  inOrder?: OnOutput<Measurement>,
): Promise<Measurement[]> {
  const { game, model, needsSandbox } = rubric
  const measurements: Measurement[] = []
  let done = 0
  let shown = 0
  function accept(at: number, measurement: Measurement): void {
    measurements[at] = measurement
    showProgress(`Measured ${++done} of ${contents.length}`)
    for (; measurements[shown]; shown++) inOrder?.(shown, measurements[shown]!)
  }

  async function compute(some: readonly unknown[], onOutput: OnOutput<Measurement>): Promise<void> {
    if (!needsSandbox) return onEveryCore(measureTask([game]), { gameType: game.id, model }, some, onOutput)
    // Sandboxes are threads or processes already.
    await Promise.all(
      some.map(async (one, at) => onOutput(at, await measureContent(rubric, one, nodeSandbox))),
    )
  }
  if (game.measuresInstantly) await compute(contents, accept)
  else {
    const scope = [game.id, game.measureSettings(model)]
    await withCache({ scope, compute, mayStore: ({ transient }) => !transient }, contents, accept)
  }
  showProgress()
  return measurements
}
