import { orRefuse } from '#cli/exit'
import { inputName, readTextInput } from '#cli/input'
import { printJson, printLine, printProblem, printTable } from '#cli/output'
import { claimOutput, writeOutputs, type FileKind } from '#cli/output-file'
import { makeJson } from '#core/json'
import { inFile } from '#core/result'
import type { Formats } from '#project/files/formats'
import { sudokuModelSchema, type SudokuModel } from '../engine/model'
import { refit } from '../engine/refit'

export interface FitFlags {
  json?: boolean
  encoding?: string
  out?: string
}

const MODEL_FILE: FileKind = {
  schema: sudokuModelSchema,
  belongsAt: (path) => path === 'studio/games/sudoku/model.json',
}

export async function fit(
  formats: Formats,
  file: string,
  flags: FitFlags,
  current: SudokuModel,
): Promise<void> {
  const out = claimOutput(formats, flags.out, MODEL_FILE)
  const fitted = orRefuse(inFile(inputName(file), refit(await readTextInput(file, flags.encoding), current)))
  const { model, warnings, puzzles, crossValidatedSpearman } = fitted
  for (const warning of warnings) printProblem('warning', warning)
  await writeOutputs([out, () => makeJson(model)])
  if (flags.json)
    return printJson({
      modelVersion: model.modelVersion,
      puzzles,
      crossValidatedSpearman,
      score: model.score,
    })
  const rows = model.score.parts.flatMap((part) =>
    part.metrics.map(({ id, weight }) => [part.id, id, (part.weight * weight).toFixed(3)]),
  )
  printTable(['Part', 'Metric', 'Weight'], [...rows, ['offset', '', model.score.offset.toFixed(3)]])
  printLine(`\nCross-validated Spearman on ${puzzles} puzzles: ${crossValidatedSpearman.toFixed(3)}`)
}
