import { Option, type Command } from 'commander'
import { exitWithContentErrors } from '#cli/exit'
import { choiceFlag, encodingFlag, jsonFlag, oneOf, seedFlag, wholeNumber } from '#cli/flags'
import { inputName, readJsonInput } from '#cli/input'
import { withMeasuringFlags } from '#cli/measuring-flags'
import { isOutputClosed, printJson, printLine, printProblem } from '#cli/output'
import type { Formats } from '#project/files/formats'
import { MAX_COUNT } from '../engine/generator/request'
import { SYMMETRIES } from '../engine/generator/symmetry'
import type { PuzzleReport, ReportOptions } from '../engine/report'
import { TECHNIQUE_IDS } from '../engine/techniques'
import { compileLeanly } from './compiler'
import type { FitFlags } from './fit'
import type { GenerateFlags } from './generate'
import { jsonLayout, tableLayout } from './layouts'
import { modelOf } from './model'
import { gathered, registerPublishing } from './publishing'
import { reportBatches } from './reports'
import { entryBatches, ReportPrinter } from './stream'

interface Options {
  json?: boolean
  model?: string
  encoding?: string
}

/** What makes a puzzle an error, with its place. A report that points at cells names its place already. */
function faultIn({ verdict, place, message, cells, checks, reasons }: PuzzleReport): string | undefined {
  if (cells) return message
  if (verdict === 'beyond-contract') return `${place}: The contract’s techniques cannot finish this puzzle.`
  return checks.A2 === false ? `${place}: ${reasons?.A2}` : undefined
}

async function rate(file: string, options: Options & ReportOptions & { strict?: boolean }): Promise<void> {
  compileLeanly()
  const model = await modelOf(options)
  const printer = new ReportPrinter(options.json ? jsonLayout(model.modelVersion) : tableLayout(options))
  for await (const reports of reportBatches(entryBatches(file, options.encoding), model, options)) {
    for (const report of reports) {
      const fault = faultIn(report)
      if (fault) printProblem('error', `${inputName(file)}, ${fault}`)
      if (fault || (options.strict && !report.shippable)) exitWithContentErrors()
      printer.add(report)
      if (printer.isFull) await printer.flush()
      // With no reader left, the rest can only change the exit code.
      if (isOutputClosed() && process.exitCode) return
    }
  }
  await printer.finish()
}

async function verify(file: string, options: Options): Promise<void> {
  const { proofTraceSchema } = await import('../engine/play/trace')
  const { verifyTrace } = await import('../engine/play/proof')
  const verdict = verifyTrace(await readJsonInput(file, proofTraceSchema), await modelOf(options))
  if (!verdict.valid) exitWithContentErrors()
  if (options.json) printJson(verdict)
  else printLine(verdict.message)
}

/** `rate` starts sooner without the formats, so only the commands that read a project load them. */
export function register(program: Command, loadFormats: () => Promise<Formats>): void {
  const sudoku = program
    .command('sudoku')
    .description('rate, generate and publish sudoku under the difficulty contract')
  const command = (name: string, description: string) =>
    sudoku
      .command(name)
      .description(description)
      .option('--model <file>', 'a model to use in place of the bundled one')
      .addOption(jsonFlag())

  withMeasuringFlags(command('rate', 'rate the puzzles in a file'))
    .argument('<file>', 'lines, grids, CSV, OpenSudoku XML or JSON; - for standard input')
    .option('--log', 'include every step of each solve')
    .option('--tier-only', 'skip the score, and every check but A1')
    .addOption(
      new Option('--strict', 'exit with 1 if any puzzle fails a blocking check').conflicts('tierOnly'),
    )
    .addOption(encodingFlag())
    .action(rate)

  command('generate', 'generate puzzles that pass every check')
    .option('--tier <tier>', 'novice, skilled, advanced, expert, fiendish or ultimate', (text) =>
      text.toLowerCase(),
    )
    .option('--count <n>', 'how many', wholeNumber(1, MAX_COUNT), 1)
    .addOption(
      new Option('--mix <counts>', 'how many of each tier: 40,40,25,15 or novice=40,expert=15').conflicts([
        'tier',
        'count',
      ]),
    )
    .addOption(seedFlag('puzzles'))
    .addOption(
      choiceFlag(
        '--symmetry <kind>',
        'of the clues',
        SYMMETRIES.map(({ id }) => id),
      ).default('none'),
    )
    .option('--technique <id>', 'one that must appear, such as X_WING', oneOf(TECHNIQUE_IDS))
    .option('--log', 'with --json, include every step of each solve')
    .option('--exclude <path>', 'repeat no puzzle of this file or project; may be repeated', gathered)
    .addOption(encodingFlag())
    .action(async (flags: GenerateFlags & Options) =>
      (await import('./generate')).generate(await loadFormats(), flags, await modelOf(flags)),
    )

  registerPublishing(command, loadFormats)

  command('fit', 'refit the score to people’s solve times')
    .argument('<file>', 'CSV with the columns puzzle and mean_seconds')
    .option('--out <file>', 'write the refitted model, as its next version')
    .addOption(encodingFlag())
    .action(async (file: string, flags: FitFlags & Options) =>
      (await import('./fit')).fit(await loadFormats(), file, flags, await modelOf(flags)),
    )

  command('verify', 'check a proof trace again')
    .argument('<file>', 'a trace exported from Proof play')
    .action(verify)
}
