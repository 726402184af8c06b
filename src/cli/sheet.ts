import { Option, type Command } from 'commander'
import { describeProblem, type Problem } from '#core/result'
import type { SheetFileOptions } from '#imports/sheet/file'
import { choiceFlag, jsonFlag } from './flags'
import { printProblem } from './output'

const MAX_PRINTED = 30

export interface SheetFlags {
  sheet?: string
  decimal?: 'point' | 'comma'
  json?: boolean
}

export function sheetFlags(): Option[] {
  return [
    new Option('--sheet <name>', "the workbook's tab"),
    choiceFlag('--decimal <mark>', 'settles numbers such as 1,234', ['point', 'comma']),
  ]
}

/** The argument and flags of every command that reads a sheet. */
export function takingSheet(command: Command): Command {
  for (const flag of [...sheetFlags(), jsonFlag()]) command.addOption(flag)
  return command.argument('<file>', 'a CSV, TSV or xlsx file, or - for standard input')
}

export function sheetOptions({ sheet, decimal }: SheetFlags): SheetFileOptions {
  return { tab: sheet, decimal: decimal && (decimal === 'comma' ? ',' : '.') }
}

/** Prints the first few to standard error, and gives all as sentences. */
export function announce(kind: 'warning' | 'error', problems: readonly (Problem | string)[]): string[] {
  const sentences = problems.map((problem) =>
    typeof problem === 'string' ? problem : describeProblem(problem),
  )
  for (const sentence of sentences.slice(0, MAX_PRINTED)) printProblem(kind, sentence)
  if (sentences.length > MAX_PRINTED)
    printProblem(kind, `and ${sentences.length - MAX_PRINTED} more; --json lists all.`)
  return sentences
}
