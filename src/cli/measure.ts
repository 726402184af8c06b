import { findGame, interruptedMeasurement, type Catalogue, type Measurement } from '#core/game'
import type { Model } from '#core/model'
import { rubricOf, type Rubric } from '#core/rating'
import { measureContent } from '#project/measure'
import { GIVEN_UP } from '#workers/sandbox/pool'
import { withCache } from './cache'
import { measuring } from './measuring-flags'
import { showProgress } from './output'
import { hasScriptLogged, nodeSandbox } from './sandbox'
import { onEveryCore, type OnOutput, type ThreadTask } from './threads'

/** A script that hangs on every level would cost its deadline for each, so after so many the rest are not tried. */
const MAX_STOPS_IN_ROW = 4
const givenUpScripts = new Set<string>()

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
  const { game, model, needsSandbox, script } = rubric
  const arrived: Measurement[] = []
  const measurements: Measurement[] = []
  let done = 0
  let stopsInRow = script && givenUpScripts.has(script.hash) ? MAX_STOPS_IN_ROW : 0
  const isGivenUp = () => stopsInRow >= MAX_STOPS_IN_ROW

  /** Stops count in the contents' order, so that neither the cache nor the number of cores changes a result. */
  function handOver(): void {
    while (measurements.length < contents.length) {
      const next = isGivenUp() ? interruptedMeasurement(GIVEN_UP) : arrived[measurements.length]
      if (!next) return
      stopsInRow = next.transient ? stopsInRow + 1 : 0
      inOrder?.(measurements.length, next)
      measurements.push(next)
    }
  }

  function accept(at: number, measurement: Measurement): void {
    arrived[at] = measurement
    showProgress(`Measured ${++done} of ${contents.length}`)
    handOver()
  }

  async function compute(some: readonly unknown[], onOutput: OnOutput<Measurement>): Promise<void> {
    if (!needsSandbox) return onEveryCore(measureTask([game]), { gameType: game.id, model }, some, onOutput)
    // Sandboxes are threads or processes already.
    const waiting = some.entries()
    async function feedSandbox(): Promise<void> {
      for (const [at, content] of waiting)
        if (!isGivenUp()) onOutput(at, await measureContent(rubric, content, nodeSandbox))
    }
    await Promise.all(Array.from({ length: measuring.jobs }, feedSandbox))
  }

  if (game.measuresInstantly) await compute(contents, accept)
  else {
    const scope = [game.id, game.measureSettings(model)]
    // What a script prints is not stored, so it has to run again.
    const mayStore = ({ transient }: Measurement) => !transient && !(script && hasScriptLogged())
    await withCache({ scope, compute, mayStore }, contents, accept)
  }
  handOver()
  if (script && isGivenUp()) givenUpScripts.add(script.hash)
  showProgress()
  return measurements
}
