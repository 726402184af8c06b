import { InvalidArgumentError, Option, type Command } from 'commander'
import { exitWithContentErrors, orRefuse } from '#cli/exit'
import { choiceFlag, jsonFlag, seedFlag, wholeNumber } from '#cli/flags'
import { readJsonInput } from '#cli/input'
import { printJson, printLine, printNotice, printTable } from '#cli/output'
import { claimOutput, writeOutputs, type FileKind } from '#cli/output-file'
import { makeJson } from '#core/json'
import type { Formats } from '#project/files/formats'
import { ASSUMPTIONS, SCENARIOS } from '../engine/children'
import { contenderName, METHODS, type Contender } from '../engine/controllers'
import {
  AIMS,
  DEFAULT_GOAL,
  DEFAULT_SEARCH_CHILDREN,
  MAX_SEARCH_CHILDREN,
  TUNABLE,
  type Aim,
} from '../engine/goal'
import {
  formatDifference,
  formatMeasure,
  MEASURE_TERMS,
  MEASURES,
  type Estimate,
  type Measures,
} from '../engine/measures'
import {
  CUSTOM_COHORT,
  MAX_CHILDREN,
  MAX_LEVELS,
  SCENARIO_COHORTS,
  simulatePopulation,
  summariseContender,
  type Cohort,
} from '../engine/population'
import { PRESETS } from '../engine/presets'
import { ruleSetSchema } from '../engine/rules'
import { formatSetting } from '../engine/settings'
import { traitsSchema } from '../engine/traits'
import { tune, type Tuning } from '../engine/tune'
import { registerReplay } from './replay'
import { nameOf, readRules, RULES_HELP } from './rules'

const CONTROLLERS = [...PRESETS.keys(), ...METHODS.filter((method) => method !== 'rules')]
const A_MODEL = 'The children are a model, not real players.'

const RULES_FILE: FileKind = {
  schema: ruleSetSchema,
  belongsAt: (path) => path.startsWith('studio/rule-sets/'),
}

export function register(program: Command, formats: Formats): void {
  const adaptive = program.command('adaptive').description('replay, simulate and tune adaptive difficulty')

  registerReplay(adaptive, formats)

  withChildren(adaptive.command('simulate'), 2000, MAX_CHILDREN)
    .description('measure a controller on simulated children')
    .addOption(
      choiceFlag('--controller <name>', 'what picks the difficulty', CONTROLLERS).default('standard'),
    )
    .option('--rules <file>', `${RULES_HELP}; the other controllers take its start, bounds and hints`)
    .addOption(jsonFlag())
    .action(simulate)

  withChildren(adaptive.command('tune'), DEFAULT_SEARCH_CHILDREN, MAX_SEARCH_CHILDREN)
    .description('search for better numbers, and check them on children that the search never saw')
    .requiredOption('--out <file>', 'where to write the tuned rule set')
    .option('--rules <file>', `where to start: ${RULES_HELP}`, 'standard')
    .addOption(choiceFlag('--aim <measure>', 'what to improve', AIMS).default(DEFAULT_GOAL.aim))
    .option('--lock <fields>', 'keep these, as in streak.score,time', settingPaths, [])
    .option('--unlock <fields>', 'free these; bounds and rateLimit are locked at first', settingPaths, [])
    .option(
      '--min-quit-penalty <size>',
      'the least that a quit must cost',
      fraction,
      DEFAULT_GOAL.minQuitPenalty,
    )
    .option(
      '--max-at-floor <share>',
      'the most of any scenario that may be stuck at the floor',
      fraction,
      DEFAULT_GOAL.maxAtFloor,
    )
    .option('--quits-may-rise', 'allow more quits than before', false)
    .addOption(jsonFlag())
    .action((flags: TuneFlags) => runTuner(formats, flags))
}

interface StudyFlags {
  scenario?: string
  traits?: string
  children: number
  levels: number
  seed: string
  json?: boolean
}

function withChildren(command: Command, children: number, maxChildren: number): Command {
  return command
    .addOption(
      choiceFlag('--scenario <name>', 'one kind of child in place of all five', [...SCENARIOS.keys()]),
    )
    .addOption(new Option('--traits <file>', 'a custom child’s JSON file').conflicts('scenario'))
    .option('--children <n>', 'children in each scenario', wholeNumber(1, maxChildren), children)
    .option('--levels <n>', 'levels for each child', wholeNumber(1, MAX_LEVELS), 60)
    .addOption(seedFlag('children'))
}

async function studyOf({ scenario, traits, children, levels, seed }: StudyFlags) {
  const cohorts: readonly Cohort[] = traits
    ? [{ id: CUSTOM_COHORT, traits: await readJsonInput(traits, traitsSchema) }]
    : SCENARIO_COHORTS.filter(({ id }) => id === (scenario ?? id))
  return { cohorts, assumptions: ASSUMPTIONS, children, levels, seed }
}

async function simulate(flags: StudyFlags & { controller: string; rules?: string }): Promise<void> {
  const method = METHODS.find((name) => name === flags.controller) ?? 'rules'
  const rules = await readRules(flags.rules ?? (method === 'rules' ? flags.controller : 'standard'))
  const contender: Contender = { method, rules }
  const study = await studyOf(flags)
  const results = simulatePopulation(study, [contender])
  const overall = summariseContender(results, 0).measures
  const scenarios = study.cohorts.map(({ id }, at) => ({
    id,
    measures: summariseContender([results[at]!], 0).measures,
  }))
  if (flags.json) {
    const { children, levels, seed } = study
    const byScenario = scenarios.map(({ id, measures }) => ({ scenario: id, ...shares(measures) }))
    return printJson({
      controller: flags.controller,
      rules: nameOf(rules),
      children,
      levels,
      seed,
      ...shares(overall),
      scenarios: byScenario,
    })
  }
  const rows = scenarios.length > 1 ? [...scenarios, { id: 'all', measures: overall }] : scenarios
  printLine(`${contenderName(contender)}. Hints and swings are for 100 levels. ${A_MODEL}\n`)
  printTable(
    ['Scenario', ...MEASURES.map((measure) => MEASURE_TERMS[measure].label)],
    rows.map(({ id, measures }) => [
      id,
      ...MEASURES.map((measure) => formatMeasure(measure, measures[measure].mean)),
    ]),
  )
}

interface TuneFlags extends StudyFlags {
  out: string
  rules: string
  aim: Aim
  lock: string[]
  unlock: string[]
  minQuitPenalty: number
  maxAtFloor: number
  quitsMayRise: boolean
}

async function runTuner(formats: Formats, flags: TuneFlags): Promise<void> {
  const out = flags.out === '-' ? undefined : claimOutput(formats, flags.out, RULES_FILE)
  const { aim, minQuitPenalty, maxAtFloor, quitsMayRise } = flags
  const locked = [...DEFAULT_GOAL.locked.filter((path) => !flags.unlock.includes(path)), ...flags.lock]
  const goal = { aim, locked, minQuitPenalty, maxAtFloor, quitsMayRise }
  const [rules, study] = [await readRules(flags.rules), await studyOf(flags)]
  printNotice(`Searching from "${rules.name}". ${A_MODEL}`)
  const tuning = orRefuse(tune(rules, goal, study))
  if (tuning.constraints.some(({ met }) => !met)) exitWithContentErrors()
  if (!out) return printJson(tuning.rules)
  await writeOutputs([out, () => makeJson(tuning.rules)])
  if (!flags.json) return printTuning(tuning, aim)
  const { changes, unseen, closed, constraints, stresses } = tuning
  printJson({
    aim,
    changes: changes.map(({ setting, from, to }) => ({ field: setting.path, from, to })),
    before: shares(unseen.before),
    after: shares(unseen.after),
    oracle: shares(unseen.oracle),
    gain: unseen.gain[aim],
    closedShare: closed ?? null,
    constraints,
    changedAssumptions: stresses.map(({ label, gain }) => ({ label, gain: gain[aim] })),
  })
}

function printTuning({ changes, unseen, closed, constraints, stresses }: Tuning, aim: Aim): void {
  printTable(
    ['Setting', 'Field', 'Before', 'After'],
    changes.map(({ setting, from, to }) => [
      setting.label,
      setting.path,
      formatSetting(setting, from),
      formatSetting(setting, to),
    ]),
  )
  printLine()
  printTable(
    [MEASURE_TERMS[aim].label, 'Before', 'After', 'Change', '95% interval'],
    [{ label: 'Unseen children', ...unseen }, ...stresses].map(({ label, before, after, gain }) => [
      label,
      formatMeasure(aim, before[aim].mean),
      formatMeasure(aim, after[aim].mean),
      formatDifference(aim, gain[aim].mean),
      `${formatDifference(aim, gain[aim].low)} to ${formatDifference(aim, gain[aim].high)}`,
    ]),
  )
  printLine()
  if (closed !== undefined) printLine(`That is ${Math.round(closed * 100)}% of the way to the oracle.`)
  for (const { label, measure, limit, value, met } of constraints) {
    printLine(
      `${label}: ${met ? 'met' : 'NOT MET'}, ${formatMeasure(measure, value)} against ${formatMeasure(measure, limit)}.`,
    )
  }
}

function shares(measures: Measures<Estimate>) {
  return { sweetSpotShare: measures.sweetSpot.mean, quitShare: measures.quits.mean, measures }
}

function settingPaths(text: string, earlier: string[]): string[] {
  const named = text.split(',').flatMap((name) => {
    const paths = TUNABLE.map(({ path }) => path).filter((path) => `${path}.`.startsWith(`${name.trim()}.`))
    if (paths.length > 0) return paths
    throw new InvalidArgumentError(`"${name}" is none of ${TUNABLE.map(({ path }) => path).join(', ')}.`)
  })
  return [...earlier, ...named]
}

function fraction(text: string): number {
  if (/^(0?\.\d\d?|[01](\.00?)?)$/.test(text)) return Number(text)
  throw new InvalidArgumentError('Give whole hundredths from 0 to 1, such as 0.05.')
}
