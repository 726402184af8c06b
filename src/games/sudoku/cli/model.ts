import { readJsonInput } from '#cli/input'
import { sudokuModelSchema, type SudokuModel } from '../engine/model'
import { BUNDLED_MODEL } from '../game'

/** The model that `--model` names, or else the bundled one. */
export async function modelOf({ model }: { model?: string }): Promise<SudokuModel> {
  return model ? readJsonInput(model, sudokuModelSchema) : BUNDLED_MODEL
}
