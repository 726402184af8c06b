import type { Command } from 'commander'
import { exitWithContentErrors, orRefuse } from '#cli/exit'
import { choiceFlag } from '#cli/flags'
import { inputName, readInput, readJsonInput } from '#cli/input'
import { printJson, printLine, printTable } from '#cli/output'
import { claimOutput, gameModelFile, writeOutputs } from '#cli/output-file'
import { announce, sheetOptions, takingSheet, type SheetFlags } from '#cli/sheet'
import { describeCalibration } from '#core/calibration'
import { makeJson } from '#core/json'
import { scoringOf } from '#core/metric-model'
import { nextModelVersion } from '#core/model'
import { describeProblem, inFile } from '#core/result'
import { labelOf } from '#core/term'
import { compareText } from '#core/text'
import type { Formats } from '#project/files/formats'
import { makeRatedSheet } from '../engine/export'
import { readLevelSheet } from '../engine/levels'
import { tableModelSchema, type TableModel } from '../engine/model'
import { calibrateSheet, modelFor, rateSheet, unscoredNote, type RatedSheet } from '../project/sheet-rating'

interface TableFlags extends SheetFlags {
  model?: string
  id?: string
  out?: string
}

interface CalibrateFlags extends TableFlags {
  target: string
  observed?: string
  higher?: 'harder' | 'easier'
  ignore?: string[]
}

const MODEL_FILE = gameModelFile(tableModelSchema)

export function register(program: Command, formats: Formats): void {
  const table = program.command('table').description("score any game's levels from a spreadsheet of metrics")
  const subcommand = (name: string) =>
    takingSheet(table.command(name))
      .option('--model <file>', 'a model file; without one, a model is proposed from the sheet')
      .option('--id <column>', 'the column of ids, if the guess is wrong')

  subcommand('score')
    .description('give each row a score, a tier and a vector')
    .option('--out <file>', 'write the sheet as CSV, with score and tier columns')
    .option('--save-model <file>', 'write the model, to edit it or to use it again')
    .action((file: string, flags: TableFlags) => score(formats, file, flags))

  subcommand('calibrate')
    .description('fit weights and directions to an observed column')
    .requiredOption('--target <column>', 'the observed column')
    .option('--observed <file>', 'another sheet that holds the target, matched by id')
    .addOption(choiceFlag('--higher <meaning>', 'what a higher target means', ['harder', 'easier']))
    .option(
      '--ignore <column>',
      'a column that is no metric; repeat it for more',
      (name: string, names?: string[]) => [...(names ?? []), name],
    )
    .option('--out <file>', 'write the fitted model')
    .action((file: string, flags: CalibrateFlags) => calibrate(formats, file, flags))
}

async function readBoth(file: string, flags: TableFlags) {
  const given = flags.model === undefined ? undefined : await readJsonInput(flags.model, tableModelSchema)
  const options = { ...sheetOptions(flags), identity: { id: flags.id }, earlier: given?.identity }
  const sheet = orRefuse(inFile(inputName(file), await readLevelSheet(await readInput(file), options)))
  return { sheet, given }
}

function reportOn(rated: RatedSheet, more: readonly string[]) {
  if (rated.errors.length > 0) exitWithContentErrors()
  announce('warning', [...more, ...rated.warnings])
  return { errors: announce('error', rated.errors) }
}

async function score(
  formats: Formats,
  file: string,
  flags: TableFlags & { saveModel?: string },
): Promise<void> {
  const sheetFile = claimOutput(formats, flags.out)
  const modelFile = claimOutput(formats, flags.saveModel, MODEL_FILE)
  const { sheet, given } = await readBoth(file, flags)
  const model = orRefuse(inFile(inputName(file), modelFor(sheet, given)))
  const rated = rateSheet(sheet, model)
  const report = reportOn(rated, given ? [] : unscoredNote(sheet, model))
  const rows = rated.levels.map(({ rating, ...level }) => ({
    ...level,
    score: rating.score,
    tier: rating.tier && labelOf(model.tiers, rating.tier),
  }))
  await writeOutputs([sheetFile, () => makeRatedSheet(rows)], [modelFile, () => makeJson(model)])
  if (flags.json) {
    const results = rated.levels.map(({ id, name, rating }) => {
      const { score = null, tier = null, vector } = rating
      const warnings = rating.warnings.map(describeProblem)
      return { id, name, score, tier, vector: vector ? byKey(Object.entries(vector)) : null, warnings }
    })
    return printJson({ modelVersion: model.modelVersion, results, ...report })
  }
  printTable(
    ['Id', 'Name', 'Score', 'Tier'],
    rows.map(({ id, name, score, tier }) => [id, name, score, tier]),
  )
  printLine()
  printMetrics(model)
}

async function calibrate(formats: Formats, file: string, flags: CalibrateFlags): Promise<void> {
  const out = claimOutput(formats, flags.out, MODEL_FILE)
  const { sheet, given } = await readBoth(file, flags)
  const observed =
    flags.observed === undefined
      ? undefined
      : (await readBoth(flags.observed, { decimal: flags.decimal })).sheet
  const result = orRefuse(
    inFile(inputName(file), calibrateSheet(sheet, { ...flags, observed, model: given })),
  )
  const model = given
    ? { ...result.model, modelVersion: nextModelVersion(given.modelVersion, []) }
    : result.model
  const finding = describeCalibration(result)
  const warnings = result.verdict === 'better' ? result.warnings : [finding, ...result.warnings]
  const report = reportOn(result.rated, warnings)
  await writeOutputs([out, () => makeJson(model)])
  if (flags.json) {
    const rounded = (value: number) => Number(value.toFixed(4))
    const { parts } = scoringOf(model)
    return printJson({
      target: result.target,
      higherTarget: result.higher,
      levels: result.levels,
      weights: byKey(model.metrics.map(({ column }, at) => [column, parts[at]!.weight])),
      directions: byKey(
        model.metrics.map(({ column, inverted }) => [column, inverted ? 'easier' : 'harder']),
      ),
      spearmanBefore: rounded(result.before),
      crossValidatedSpearman: rounded(result.after),
      verdict: result.verdict,
      warnings,
      ...report,
    })
  }
  printMetrics(model)
  printLine()
  printLine(`Fitted to ${result.levels} levels, taking a higher target as ${result.higher}.`)
  printLine(finding)
}

function printMetrics(model: TableModel): void {
  const { parts } = scoringOf(model)
  printTable(
    ['Metric', 'Weight', 'Higher is', 'From', 'To', 'Scale'],
    model.metrics.map(({ column, inverted, min, max, scale = 'linear' }, at) => {
      return [column, parts[at]!.weight.toFixed(3), inverted ? 'easier' : 'harder', min, max, scale]
    }),
  )
}

/** Sorted, so that the order of the sheet's columns does not show. */
function byKey<T>(entries: [string, T][]): Record<string, T> {
  return Object.fromEntries(entries.sort(([a], [b]) => compareText(a, b)))
}
