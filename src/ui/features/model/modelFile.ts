import type { Game } from '#core/game'
import { makeJson } from '#core/json'
import type { Model } from '#core/model'
import { MAX_MODEL_BYTES, parseModel } from '#core/model-changes'
import { fail, inFile, type Result } from '#core/result'
import { decodeText, slug } from '#core/text'
import { download } from '../../kit/transfer'

export function downloadModel(gameId: string, model: Model): void {
  download(`${slug(`${gameId} ${model.modelVersion}`)}.model.json`, makeJson(model), 'application/json')
}

export async function readModel(game: Game, file: File): Promise<Result<Model>> {
  if (file.size > MAX_MODEL_BYTES)
    return fail({ file: file.name, cause: `A model file is at most ${MAX_MODEL_BYTES / 1e6} MB` })
  return inFile(file.name, parseModel(game, decodeText(new Uint8Array(await file.arrayBuffer()))))
}
