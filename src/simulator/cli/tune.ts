import { InvalidArgumentError, type Command } from 'commander'
import { methodOf, type RuleSet } from '#adaptive/rules'
import { exitWithContentErrors, orRefuse } from '#cli/exit'
import { choiceFlag, jsonFlag } from '#cli/flags'
import { printJson, printLine, printNotice, printProblem, printTable } from '#cli/output'
import { claimOutput, writeOutputs, type FileKind } from '#cli/output-file'
import { makeJson } from '#core/json'
import type { Formats } from '#project/files/formats'
import { withMethod } from '../engine/controllers'
import { describeClosed, describeConstraint } from '../engine/glossary'
import {
  AIMS,
  DEFAULT_GOAL,
  DEFAULT_SEARCH_CHILDREN,
  lockedPaths,
  MAX_SEARCH_CHILDREN,
  namesSetting,
  tunableSettings,
  type Aim,
} from '../engine/goal'
import { formatDifference, formatMeasure, MEASURE_TERMS } from '../engine/measures'
import { PRESETS } from '../engine/presets'
import { ruleSetSchema } from '../engine/rule-schema'
import { formatSetting } from '../engine/settings'
import { tune, type Tuning } from '../engine/tune'
import { readRules, RULES_HELP } from './rules'
import { describeChildren, shares, studyOf, withChildren, type StudyFlags } from './study'

const RULES_FILE: FileKind = {
  schema: ruleSetSchema,
  belongsAt: (path) => path.startsWith('studio/rule-sets/'),
}

export function registerTune(adaptive: Command, formats: Formats): void {
  withChildren(adaptive.command('tune'), DEFAULT_SEARCH_CHILDREN, MAX_SEARCH_CHILDREN)
    .description('search for better numbers, and check them on children that the search never saw')
    .requiredOption('--out <file>', 'where to write the tuned rule set')
    .option('--rules <file>', `where to start: ${RULES_HELP} (default: "standard")`)
    .addOption(
      choiceFlag(
        '--controller <name>',
        'the preset to tune; with --rules of another method, it takes their bounds, hints and activities',
        [...PRESETS.keys()],
      ),
    )
    .addOption(choiceFlag('--aim <measure>', 'what to improve', AIMS).default(DEFAULT_GOAL.aim))
    .option('--lock <fields>', 'keep these, as in streak.score,time', settingNames, [])
    .option('--unlock <fields>', 'free these; bounds and rateLimit are locked at first', settingNames, [])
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

interface TuneFlags extends StudyFlags {
  out: string
  rules?: string
  controller?: string
  aim: Aim
  lock: string[]
  unlock: string[]
  minQuitPenalty: number
  maxAtFloor: number
  quitsMayRise: boolean
}

async function startingRules({ rules: source, controller }: TuneFlags): Promise<RuleSet> {
  const rules = await readRules(source ?? controller ?? 'standard')
  const preset = PRESETS.get(controller ?? '')
  return !preset || methodOf(preset) === methodOf(rules) ? rules : withMethod(rules, methodOf(preset), preset)
}

async function runTuner(formats: Formats, flags: TuneFlags): Promise<void> {
  const out = flags.out === '-' ? undefined : claimOutput(formats, flags.out, RULES_FILE)
  const { aim, sweetSpot, minQuitPenalty, maxAtFloor, quitsMayRise } = flags
  const [rules, study] = [await startingRules(flags), await studyOf(flags)]
  warnOfAbsentFields(rules, [...flags.lock, ...flags.unlock])
  const locked = lockedPaths(rules, flags.lock, flags.unlock)
  const goal = { aim, sweetSpot, locked, minQuitPenalty, maxAtFloor, quitsMayRise }
  printNotice(`Searching from "${rules.name}". ${describeChildren(study)}`)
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
  if (closed !== undefined) printLine(`That is ${describeClosed(closed)}.`)
  for (const constraint of constraints) printLine(describeConstraint(constraint))
}

const pathsOf = (rules: RuleSet) => tunableSettings(rules).map(({ path }) => path)
const TUNABLE = [...new Set([...PRESETS.values()].flatMap(pathsOf))]

function absentFrom(paths: readonly string[], names: readonly string[]): string[] {
  return names.filter((name) => !paths.some((path) => namesSetting(name, path)))
}

function settingNames(text: string, earlier: string[]): string[] {
  const names = text.split(',').map((name) => name.trim())
  const [unknown] = absentFrom(TUNABLE, names)
  if (unknown !== undefined) throw new InvalidArgumentError(`"${unknown}" is none of ${TUNABLE.join(', ')}.`)
  return [...earlier, ...names]
}

function warnOfAbsentFields(rules: RuleSet, names: readonly string[]): void {
  for (const place of absentFrom(pathsOf(rules), names))
    printProblem('warning', { place, cause: `"${rules.name}" has no such field to lock or unlock` })
}

function fraction(text: string): number {
  if (/^(0?\.\d\d?|[01](\.00?)?)$/.test(text)) return Number(text)
  throw new InvalidArgumentError('Give whole hundredths from 0 to 1, such as 0.05.')
}
