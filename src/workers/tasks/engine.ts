import { findGame, type Game, type Generated, type Measurement } from '#core/game'
import type { Model } from '#core/model'
import { fail, type Result } from '#core/result'
import type { LoadFormats } from '#project/files/formats'
import type { Progress } from '../progress'

interface Subject {
  gameType: string
  model: Model
}

async function gameOf(loadFormats: LoadFormats, gameType: string): Promise<Game> {
  const game = findGame((await loadFormats()).catalogue, gameType)
  if (!game) throw new Error(`There is no game "${gameType}"`)
  return game
}

/** The time is taken here, where it holds no waiting, so that the next batch can be sized by it. */
export async function measure(
  { gameType, model, contents }: Subject & { contents: unknown[] },
  _: Progress,
  loadFormats: LoadFormats,
): Promise<{ measurements: Measurement[]; ms: number }> {
  const game = await gameOf(loadFormats, gameType)
  const engine = await game.loadEngine()
  const started = performance.now()
  const measurements: Measurement[] = []
  for (const content of contents) measurements.push(await engine.measure(content, model))
  return { measurements, ms: performance.now() - started }
}

export async function trace(
  { gameType, model, content }: Subject & { content: unknown },
  _: Progress,
  loadFormats: LoadFormats,
): Promise<string> {
  const game = await gameOf(loadFormats, gameType)
  return (await game.loadEngine()).trace(content, model)
}

export async function generate(
  { gameType, model, request }: Subject & { request: { tier: string; seed: string } },
  _: Progress,
  loadFormats: LoadFormats,
): Promise<Result<Generated>> {
  const game = await gameOf(loadFormats, gameType)
  const engine = await game.loadEngine()
  return engine.generate?.(request, model) ?? fail({ cause: 'This game has no generator' })
}
