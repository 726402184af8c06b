import type { Command } from 'commander'
import { exitWithContentErrors, Refusal } from '#cli/exit'
import { encodingFlag, jsonFlag } from '#cli/flags'
import { inputName, readJsonInput } from '#cli/input'
import { measureContents } from '#cli/measure'
import { withMeasuringFlags } from '#cli/measuring-flags'
import { announce, printJson, printLine, printLines, showProgress } from '#cli/output'
import { claimOutput, gameModelFile, writeOutputs } from '#cli/output-file'
import { allowScriptsFlag, requireAllowed, type ScriptFlags } from '#cli/scripts'
import { readSources } from '#cli/sources'
import { makeJson } from '#core/json'
import { rubricOf } from '#core/rating'
import type { Formats } from '#project/files/formats'
import { metricLimitWarnings } from '../engine/count-metrics'
import { ownModelSchema, scriptOf, type OwnModel } from '../engine/model'
import { proposeModel } from '../engine/proposal'
import type { LevelSet } from '../engine/sources/level-set'
import { readLevelSet } from '../engine/sources/read'
import { game } from '../game'
import {
  LEVEL_SOURCES,
  levelFlags,
  measureLevels,
  readRecipe,
  readRules,
  rulesHint,
  type LevelFlags,
} from './inputs'
import { problemsOf, rateLevel, resultOf, startResultTable, summaryOf, type RatedLevel } from './results'

interface Flags extends LevelFlags, ScriptFlags {
  model?: string
  saveModel?: string
  json?: boolean
}

export function register(program: Command, formats: Formats): void {
  const command = withMeasuringFlags(program.command('measure'))
    .description('solve and score your own levels: text grids, Sokoban sets, JSON, LDtk or Tiled')
    .argument('<paths...>', 'files or folders, or - for standard input')
  for (const flag of [...levelFlags(), encodingFlag()]) command.addOption(flag)
  command
    .option('--model <file>', 'a model file; without one, a model is proposed from the levels')
    .option('--save-model <file>', 'write the model, to edit it or to use it again')
    .addOption(allowScriptsFlag('the model file'))
    .addOption(jsonFlag())
    .action((paths: string[], flags: Flags) => measure(formats, paths, flags))
}

async function measure(formats: Formats, paths: string[], flags: Flags): Promise<void> {
  const modelFile = claimOutput(formats, flags.saveModel, gameModelFile(ownModelSchema))
  const rules = await readRules(flags)
  const given = flags.model === undefined ? undefined : await readJsonInput(flags.model, ownModelSchema)
  if (given && !rules) requireAllowed(flags, [{ file: inputName(flags.model!), script: scriptOf(given) }])
  const recipe = await readRecipe(flags)
  const sources = await readSources(paths, LEVEL_SOURCES, [flags.model, flags.recipe])
  const read = readLevelSet(sources.files, recipe, given?.recipe, flags.encoding)
  if (!read.ok) throw new Refusal(...read.problems.map(sources.locate))
  const set = read.value

  showProgress('Fitting the model')
  const model = given
    ? { ...given, rules: rules ?? given.rules, recipe: set.recipe ?? given.recipe }
    : await proposeModel(set, rules, measureLevels)
  const rated = await rateAll(set, model, flags.json ? undefined : startResultTable(set, model))
  await writeOutputs([modelFile, () => makeJson(model)])

  const found = problemsOf(rated, scriptOf(model) && inputName(flags.rules ?? flags.model!))
  const cut = given
    ? []
    : metricLimitWarnings(
        model,
        set.levels.map(({ content }) => content),
      )
  const warnings = [...set.warnings, ...cut, ...found.warnings].map(sources.locate)
  const errors = [...set.faults, ...found.errors].map(sources.locate)
  if (!flags.json) {
    printLine()
    printLines([summaryOf(rated, model), ...(model.rules ? [] : [rulesHint(set)])])
  }
  const report = { warnings: announce('warning', warnings), errors: announce('error', errors) }
  if (flags.json) printJson({ modelVersion: model.modelVersion, results: rated.map(resultOf), ...report })
  if (errors.length > 0) exitWithContentErrors()
}

async function rateAll({ levels }: LevelSet, model: OwnModel, show?: (level: RatedLevel) => void) {
  const rubric = rubricOf(game, model)
  const rated: RatedLevel[] = []
  const contents = levels.map(({ content }) => content)
  await measureContents(rubric, contents, (at, measurement) => {
    rated.push(rateLevel(rubric, levels[at]!, measurement))
    show?.(rated[at]!)
  })
  return rated
}
