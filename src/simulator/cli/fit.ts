import { InvalidArgumentError, type Command } from 'commander'
import { exitWithContentErrors, orRefuse } from '#cli/exit'
import { announce, printJson, printLine, printTable, showProgress } from '#cli/output'
import { claimOutput, writeOutputs, type FileKind } from '#cli/output-file'
import { makeJson } from '#core/json'
import { inFile } from '#core/result'
import { count } from '#core/text'
import type { Formats } from '#project/files/formats'
import { fitPopulation, rowsWithoutDifficulty } from '../engine/fit/fit'
import {
  DEFAULT_NAME,
  describeBasis,
  populationSchema,
  type FittedPopulation,
} from '../engine/fit/fitted-population'
import { describeNumbers, errorsOf, heldOutRows, numbersOf } from '../engine/fit/numbers'
import { unrecordedIn } from '../engine/fit/unsettled'
import type { SweetSpot } from '../engine/sweet-spot'
import { readLog, takingLog, type LogFlags } from './log'
import { sweetSpotOption } from './study'

const POPULATION_FILE: FileKind = {
  schema: populationSchema,
  belongsAt: (path) => path.startsWith('studio/populations/'),
}

interface FitFlags extends LogFlags {
  out: string
  name: string
  sweetSpot: SweetSpot
}

export function registerFit(adaptive: Command, formats: Formats): void {
  takingLog(adaptive.command('fit'))
    .description('fit simulated children to a log of real play')
    .requiredOption('--out <file>', 'where to write the population')
    .option('--name <text>', 'what to call it', populationName, DEFAULT_NAME)
    .addOption(sweetSpotOption())
    .action((path: string, flags: FitFlags) => fit(formats, path, flags))
}

async function fit(formats: Formats, path: string, flags: FitFlags): Promise<void> {
  const out = flags.out === '-' ? undefined : claimOutput(formats, flags.out, POPULATION_FILE)
  const { log, file, recipe, ...read } = await readLog(formats, path, flags)
  const request = { log, name: flags.name, unrecorded: unrecordedIn(recipe), sweetSpot: flags.sweetSpot }
  const fitting = fitPopulation(request, (done) => showProgress(`Fitting: ${Math.round(done)}%`))
  showProgress()
  const errors = [...read.errors, ...announce('error', rowsWithoutDifficulty(log))]
  const { population, warnings: doubts } = orRefuse(inFile(file, fitting))
  const warnings = [...read.warnings, ...announce('warning', doubts)]
  if (errors.length > 0) exitWithContentErrors()

  if (!out) return printJson(population)
  await writeOutputs([out, () => makeJson(population)])
  if (!flags.json) return printFit(population)
  const { name, children, attempts, difficulty, unsettled, heldOut } = population
  const numbers = numbersOf(population).map(({ id, fitted, assumed }) => ({ id, fitted, assumed }))
  printJson({ name, children, attempts, difficulty, numbers, unsettled, heldOut, errors, warnings })
}

function printFit(population: FittedPopulation): void {
  const { heldOut } = population
  printLine(`Fitted to ${describeBasis(population)}. ${describeNumbers(population)}\n`)
  printTable(
    ['Number', 'Fitted', 'Assumed', 'Not settled'],
    numbersOf(population).map(({ label, fitted, assumed, format, unsettled }) => [
      label,
      format(fitted),
      format(assumed),
      unsettled ?? '',
    ]),
  )
  const [fitted, assumed] = [errorsOf(heldOut, 'fitted'), errorsOf(heldOut, 'assumed')]
  printLine()
  printTable(
    [`${count(heldOut.children, 'child', 'children')} left out`, 'Logged', 'Fitted', 'Assumed'],
    [
      ...heldOutRows(heldOut),
      ['Error in the sweet spot', '', fitted.overall, assumed.overall],
      ['The same, child by child', '', fitted.byChild, assumed.byChild],
    ],
  )
}

function populationName(text: string): string {
  const name = populationSchema.shape.name.safeParse(text)
  if (name.success) return name.data
  throw new InvalidArgumentError('Give a name of 1 to 80 characters.')
}
