import type { Generated } from '../../core/game'
import type { Model } from '../../core/model'
import { fail, type Result } from '../../core/result'
import { findGame } from '../../games/registry'

export async function generate(input: {
  gameType: string
  model: Model
  request: { tier: string; seed: string }
}): Promise<Result<Generated>> {
  const engine = await findGame(input.gameType)?.loadEngine()
  return engine?.generate?.(input.request, input.model) ?? fail({ cause: 'This game has no generator' })
}
