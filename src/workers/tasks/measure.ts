import type { Engine, Measurement } from '../../core/game'
import type { Model } from '../../core/model'
import { findGame } from '../../games/registry'

interface Subject {
  gameType: string
  model: Model
}

async function engineOf(gameType: string): Promise<Engine> {
  const game = findGame(gameType)
  if (!game) throw new Error(`There is no game "${gameType}"`)
  return game.loadEngine()
}

/** The time is taken here, where it holds no waiting, so that the next batch can be sized by it. */
export async function measure({
  gameType,
  model,
  contents,
}: Subject & { contents: unknown[] }): Promise<{ measurements: Measurement[]; ms: number }> {
  const engine = await engineOf(gameType)
  const started = performance.now()
  const measurements = contents.map((content) => engine.measure(content, model))
  return { measurements, ms: performance.now() - started }
}

export async function trace({ gameType, model, content }: Subject & { content: unknown }): Promise<string> {
  return (await engineOf(gameType)).trace(content, model)
}
