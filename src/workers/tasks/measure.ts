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

export async function measure({
  gameType,
  model,
  contents,
}: Subject & { contents: unknown[] }): Promise<Measurement[]> {
  const engine = await engineOf(gameType)
  return contents.map((content) => engine.measure(content, model))
}

export async function trace({ gameType, model, content }: Subject & { content: unknown }): Promise<string> {
  return (await engineOf(gameType)).trace(content, model)
}
