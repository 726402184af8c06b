import { findGame, type Game, type Generated, type Measurement } from '#core/game'
import type { Model } from '#core/model'
import { fail, type Result } from '#core/result'
import type { Formats } from '#project/files/formats'
import { measureWithin } from '#project/measure'
import type { Progress } from '../progress'

interface Subject {
  gameType: string
  model: Model
}

function gameOf({ catalogue }: Formats, gameType: string): Game {
  const game = findGame(catalogue, gameType)
  if (!game) throw new Error(`There is no game "${gameType}"`)
  return game
}

/** The time is taken here, where it holds no waiting, so that the next batch can be sized by it. */
export async function measure(
  { gameType, model, contents }: Subject & { contents: unknown[] },
  _: Progress,
  formats: Formats,
): Promise<{ measurements: Measurement[]; ms: number }> {
  const game = gameOf(formats, gameType)
  const engine = await game.loadEngine()
  const started = performance.now()
  const measurements: Measurement[] = []
  for (const content of contents)
    measurements.push(await measureWithin(game.deadlineMs, engine, content, model))
  return { measurements, ms: performance.now() - started }
}

export async function trace(
  { gameType, model, content }: Subject & { content: unknown },
  _: Progress,
  formats: Formats,
): Promise<string> {
  return (await gameOf(formats, gameType).loadEngine()).trace(content, model)
}

export async function generate(
  { gameType, model, request }: Subject & { request: { tier: string; seed: string } },
  _: Progress,
  formats: Formats,
): Promise<Result<Generated>> {
  const engine = await gameOf(formats, gameType).loadEngine()
  return engine.generate?.(request, model) ?? fail({ cause: 'This game has no generator' })
}
