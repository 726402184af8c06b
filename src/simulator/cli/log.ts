import type { Command } from 'commander'
import { exitWithContentErrors, orRefuse, Refusal } from '#cli/exit'
import { choiceFlag } from '#cli/flags'
import { inputName, readInput } from '#cli/input'
import { announce } from '#cli/output'
import { writeOutputs } from '#cli/output-file'
import { announceReading, recipeOutput, settingsFrom, takingRecords, type ReadingFlags } from '#cli/reading'
import { inFile } from '#core/result'
import type { Recipe } from '#imports/recipe'
import type { Formats } from '#project/files/formats'
import type { Log } from '../engine/log/attempts'
import { LOG_FIELDS } from '../engine/log/fields'
import { importLog } from '../engine/log/import'

export interface LogFlags extends ReadingFlags {
  rules?: string
  dateOrder?: string
  json?: boolean
}

/** The argument and flags of a command that reads a log of attempts. */
export function takingLog(command: Command): Command {
  return takingRecords(command, LOG_FIELDS).addOption(
    choiceFlag('--date-order <order>', 'settles dates such as 01/02/2024', ['day-first', 'month-first']),
  )
}

export interface ReadLog {
  log: Log
  /** What messages call the log. */
  file: string
  /** How it was read. */
  recipe: Recipe
  /** Both are already on standard error. */
  warnings: string[]
  errors: string[]
}

/** Call it before anything reads standard input. */
export function refuseSharedInput(path: string, flags: LogFlags): void {
  if ([path, flags.rules, flags.recipe].filter((source) => source === '-').length > 1)
    throw new Refusal({ cause: 'Standard input can hold only one of the log, the rules and the recipe' })
}

/** Prints the reading, and saves the recipe if asked. A row that is left out sets exit code 1. */
export async function readLog(formats: Formats, path: string, flags: LogFlags): Promise<ReadLog> {
  refuseSharedInput(path, flags)
  const recipeFile = recipeOutput(formats, flags)
  const file = inputName(path)
  const settings = { ...(await settingsFrom(flags)), ...(flags.dateOrder && { dateFormat: flags.dateOrder }) }
  const { reading, result } = orRefuse(inFile(file, await importLog(await readInput(path), { settings })))
  const warnings = announceReading(reading)
  const log = orRefuse(inFile(file, result))
  const errors = announce('error', log.errors)
  if (errors.length > 0) exitWithContentErrors()
  await writeOutputs(recipeFile(reading))
  return { log, file, recipe: reading.recipe, warnings, errors }
}
