import type { Command } from 'commander'
import { exitWithContentErrors, orRefuse } from '#cli/exit'
import { choiceFlag } from '#cli/flags'
import { inputName, readInput, readJsonInput } from '#cli/input'
import { announce, printJson, printLine, printNotice, printTable } from '#cli/output'
import { claimOutput, gameModelFile, writeOutputs } from '#cli/output-file'
import { recipeOutput, takingRecords } from '#cli/reading'
import { describeCalibration } from '#core/calibration'
import { makeJson } from '#core/json'
import { scoringOf } from '#core/metric-model'
import { nextModelVersion } from '#core/model'
import { describeProblem, inFile } from '#core/result'
import { labelOf } from '#core/term'
import { compareText } from '#core/text'
import { sentenceText } from '#imports/reading'
import { mergeRecipes } from '#imports/recipe'
import { findColumn } from '#imports/sheet/columns'
import type { Formats } from '#project/files/formats'
import { makeRatedSheet } from '../engine/exporter'
import { tableModelSchema, type TableModel } from '../engine/model'
import { readLevelSheet, type LevelRequest, type LevelSheet } from '../engine/read'
import { calibrateSheet, type RatedSheet } from '../project/sheet-rating'
import { announceSheet, FIELDS, idFlag, levelSettings, rateWithHint, type LevelFlags } from './reading'

interface TableFlags extends LevelFlags {
  model?: string
  json?: boolean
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
    takingRecords(table.command(name), FIELDS)
      .option('--model <file>', 'a model file; without one, a model is proposed from the sheet')
      .addOption(idFlag())

  subcommand('score')
    .description('give each row a score, a tier and a vector')
    .option('--out <file>', 'write the sheet as CSV, with score and tier columns')
    .option('--save-model <file>', 'write the model, to edit it or to use it again')
    .action((file: string, flags: TableFlags) => score(formats, file, flags))

  subcommand('calibrate')
    .description('fit weights and directions to an observed column')
    .requiredOption('--target <column>', 'the observed column, of numbers or ordered labels')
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

async function readSheet(file: string, request: LevelRequest): Promise<LevelSheet> {
  const sheet = orRefuse(inFile(inputName(file), await readLevelSheet(await readInput(file), request)))
  announceSheet(sheet)
  return sheet
}

async function requestFrom(flags: TableFlags) {
  const model = flags.model === undefined ? undefined : await readJsonInput(flags.model, tableModelSchema)
  return { model, settings: await levelSettings(flags, model) }
}

function reportOn({ errors }: RatedSheet) {
  if (errors.length > 0) exitWithContentErrors()
  return { errors: announce('error', errors) }
}

async function score(
  formats: Formats,
  file: string,
  flags: TableFlags & { saveModel?: string },
): Promise<void> {
  const sheetFile = claimOutput(formats, flags.out)
  const modelFile = claimOutput(formats, flags.saveModel, MODEL_FILE)
  const recipeFile = recipeOutput(formats, flags)
  const sheet = await readSheet(file, await requestFrom(flags))
  const { model } = sheet
  const rated = orRefuse(inFile(inputName(file), rateWithHint(sheet)))
  const report = reportOn(rated)
  const rows = rated.levels.map(({ rating, ...level }) => ({
    ...level,
    score: rating.score,
    tier: rating.tier && labelOf(model.tiers, rating.tier),
  }))
  await writeOutputs(
    [sheetFile, () => makeRatedSheet(rows)],
    [modelFile, () => makeJson(model)],
    recipeFile(sheet.reading),
  )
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
  const recipeFile = recipeOutput(formats, flags)
  const { target, higher, ignore = [] } = flags
  const { model: given, settings } = await requestFrom(flags)
  const metrics = Object.fromEntries(ignore.map((name) => [name, 'no' as const]))
  const { decimal, encoding, labels } = settings
  const own = flags.observed === undefined ? settings : { ...settings, labels: undefined }
  const sheet = await readSheet(file, { model: given, target, settings: mergeRecipes(own, { metrics }) })
  for (const name of ignore) orRefuse(inFile(inputName(file), findColumn(sheet.columns, name)))
  if (flags.observed !== undefined) printNotice(`The target is in ${inputName(flags.observed)}.`)
  const observed =
    flags.observed === undefined
      ? undefined
      : await readSheet(flags.observed, { target, settings: { decimal, encoding, labels } })
  const result = orRefuse(
    inFile(inputName(file), calibrateSheet(sheet, { target, higher, observed, keepTiers: Boolean(given) })),
  )
  const model = given
    ? { ...result.model, modelVersion: nextModelVersion(given.modelVersion, []) }
    : result.model
  const finding = describeCalibration(result)
  const warnings = result.verdict === 'better' ? result.warnings : [finding, ...result.warnings]
  announce('warning', warnings)
  const report = reportOn(result.rated)
  await writeOutputs([out, () => makeJson(model)], recipeFile(sheet.reading))
  if (flags.json) {
    const rounded = (value: number) => Number(value.toFixed(4))
    const { parts } = scoringOf(model)
    return printJson({
      target: result.target,
      higherTarget: result.higher,
      ...(result.labels && { labels: result.labels }),
      levels: result.levels,
      weights: byKey(model.metrics.map(({ column }, at) => [column, parts[at]!.weight])),
      directions: byKey(
        model.metrics.map(({ column, inverted }) => [column, inverted ? 'easier' : 'harder']),
      ),
      spearmanBefore: rounded(result.before),
      crossValidatedSpearman: rounded(result.after),
      verdict: result.verdict,
      warnings: [...sheet.aboutColumns.filter(({ warning }) => warning).map(sentenceText), ...warnings],
      ...report,
    })
  }
  printMetrics(model)
  printLine()
  printLine(`Fitted to ${result.levels} levels, taking a higher target as ${result.higher}.`)
  if (result.labels) printLine(`Its labels rise in the order ${result.labels.join(' < ')}.`)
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
