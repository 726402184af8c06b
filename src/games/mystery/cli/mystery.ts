import { Option, type Command } from 'commander'
import { daysFlag, fromFlag, type CalendarFlags } from '#cli/calendar-flags'
import { exitWithContentErrors, orRefuse, Refusal } from '#cli/exit'
import { choiceFlag, encodingFlag, jsonFlag, wholeNumber } from '#cli/flags'
import { inputName, readJsonInput, readTextInput } from '#cli/input'
import { printJson, printLine, printLines, printProblem, printTable } from '#cli/output'
import { claimOutput, writeOutputs } from '#cli/output-file'
import { datesFrom } from '#core/calendar'
import { makeJson } from '#core/json'
import { inFile, type Problem } from '#core/result'
import { capitalise, count, list } from '#core/text'
import type { Formats } from '#project/files/formats'
import { balanceTier } from '../engine/balance'
import { BALANCE_SEEDS, balanceReport, type TierBalance } from '../engine/balance-report'
import type { Case } from '../engine/case'
import { directorOf, parseDifficulty } from '../engine/director'
import { legacyCounts, within } from '../engine/imported'
import { migrateRecord } from '../engine/migration'
import { BUNDLED_MODEL, mysteryModelSchema, type MysteryModel } from '../engine/model'
import { parseCase } from '../engine/parse'
import { signalsOf } from '../engine/profiles'
import { caseIn, readRecords } from '../engine/records'
import { analysisLines, proofLines, tierName } from '../engine/report'
import { casesForDates, casesFromSeed, scoreFor, solvedResult, type SeededCase } from '../engine/result'
import type { DateChanges } from '../engine/schedule'
import { SHORTCUT_IDS, SHORTCUTS } from '../engine/shortcuts'
import { proofOf } from '../engine/solver/proof'
import { solve, type Solution } from '../engine/solver/solve'
import { SIGNAL_TERMS, SIGNALS, TIERS, type Signal } from '../engine/terms'
import { caseLines, namesOf, storyOf } from '../engine/wording'

const seedNumber = wholeNumber(0, 10 ** 15 - 1)

interface Common {
  formats: Formats
  model?: string
  project?: string
  encoding?: string
  json?: boolean
}

export function register(program: Command, formats: Formats): void {
  const mystery = program
    .command('mystery')
    .description('generate, solve, balance and schedule mystery cases')
    .option('--seed <n>', 'the first seed', seedNumber, 1)
    .option('--difficulty <tier>', '1 to 4, a tier’s name, or easy, medium or hard', '2')
    .option('--count <n>', 'how many cases, from consecutive seeds', wholeNumber(1, 100_000), 1)
    .addOption(choiceFlag('--signal <type>', 'one signal, in place of the tier’s mix', SIGNALS))
    .option('-v, --verbose', 'also print the difficulty metrics, the signal and the proof')
    .action(generate)
  mystery
    .command('solve')
    .description('prove who is guilty, and read the tier from the evidence alone')
    .argument('<file>', 'a case as JSON, or a list of them')
    .addOption(encodingFlag())
    .action(solveFile)
  mystery
    .command('balance')
    .description('test the four profiles on a run of seeds')
    .option('--count <n>', 'seeds for each tier', wholeNumber(1, 100_000), BALANCE_SEEDS)
    .option('--seed <n>', 'the first seed', seedNumber, 1)
    .action(balance)
  mystery
    .command('schedule')
    .description('give each date its tier and its case')
    .addOption(fromFlag())
    .addOption(daysFlag())
    .action(schedule)
  mystery
    .command('migrate')
    .description('turn the easy, medium and hard of some records into tiers')
    .argument('<file>', 'records as JSON, JSON lines or CSV')
    .option('--out <file>', 'write the migrated records here, as JSON')
    .addOption(encodingFlag())
    .action(migrate)
  for (const command of [mystery, ...mystery.commands]) {
    command
      .option('--model <file>', 'a mystery model, in place of the bundled one')
      .addOption(new Option('--project <dir>', 'use this project’s model and schedule').conflicts('model'))
      .addOption(jsonFlag())
      .setOptionValue('formats', formats)
  }
  // An option before the subcommand's name means the same as one after it.
  mystery.hook('preSubcommand', (_, subcommand) => {
    for (const [name, value] of Object.entries(mystery.opts())) {
      if (mystery.getOptionValueSource(name) === 'cli') subcommand.setOptionValue(name, value)
    }
  })
}

async function settingsOf(options: Common): Promise<{ model: MysteryModel; changes?: DateChanges }> {
  if (options.model) return { model: await readJsonInput(options.model, mysteryModelSchema) }
  if (!options.project) return { model: BUNDLED_MODEL }
  const { dateChangesIn, mysteryModelIn } = await import('../project/rubric')
  const project = (await import('#cli/folder')).readFolder(options.formats, options.project)
  const { fileProblems } = await import('#project/project')
  const problems = fileProblems(project).filter(({ file = '' }) => /mystery(\/model)?\.json$/.test(file))
  if (problems.length > 0) throw new Refusal(...problems)
  return { model: mysteryModelIn(project), changes: dateChangesIn(project) }
}

async function generate(
  options: Common & { seed: number; difficulty: string; count: number; signal?: Signal; verbose?: boolean },
) {
  const { model } = await settingsOf(options)
  const { tier } = orRefuse(parseDifficulty(options.difficulty, model))
  const signalConfig = directorOf(model, tier).getSignalConfig(options.signal)
  const results = orRefuse(casesFromSeed(options.seed, options.count, { model, tier, signalConfig }))
  if (options.signal && !signalsOf(model.profiles[tier]).includes(options.signal)) {
    printProblem('warning', {
      place: '--signal',
      cause: `The profile of ${tierName(model, tier)} gives ${options.signal} no share, so these cases depart from it`,
      fix: `Choose ${list(signalsOf(model.profiles[tier]), 'or')}.`,
    })
  }
  if (options.json) printJson({ modelVersion: model.modelVersion, results })
  else if (options.count > 1 && !options.verbose)
    printTable(
      CASE_COLUMNS,
      results.map((made) => caseRow(made, storyOf(made.case).title)),
    )
  else {
    for (const { seed, case: mystery } of results) {
      printLines([`Seed ${seed}, ${tierName(model, tier)}`, ...caseLines(mystery), ''])
      if (options.verbose) printWorking(mystery, solve(mystery, model), model)
    }
  }
}

const CASE_COLUMNS = ['Seed', 'Tier', 'Case', 'Culprit', 'Signal', 'Strength', 'Score']

function caseRow(
  { seed, tier, case: mystery, culprit, signalType, signalStrength, score }: SeededCase,
  title: string,
) {
  return [seed, tier, title, mystery.cast[culprit], signalType, signalStrength, score]
}

function printWorking(mystery: Case, solution: Solution | undefined, model: MysteryModel): void {
  const analysis = solution?.analysis
  if (analysis) printLines([...analysisLines(analysis, model, scoreFor(analysis, model).score), ''])
  if (solution) printLines([...proofLines(mystery, solution), ''])
}

async function recordsIn(file: string, { encoding }: Common) {
  return orRefuse(inFile(inputName(file), readRecords(await readTextInput(file, encoding))))
}

async function solveFile(file: string, options: Common): Promise<void> {
  const { model } = await settingsOf(options)
  const records = await recordsIn(file, options)
  const errors: Problem[] = []
  const results = records.flatMap(({ place, fields }) => {
    const parsed = inFile(inputName(file), parseCase(caseIn(fields) ?? fields))
    if (!parsed.ok && records.length > 1) {
      errors.push(...parsed.problems.map((problem) => within(place, problem)))
      return []
    }
    const mystery = orRefuse(parsed)
    const solution = solve(mystery, model)
    const result = solvedResult(mystery, solution, model)
    if (!options.json) {
      const culprit = solution?.analysis ? `Culprit: ${namesOf(mystery, solution.culprits)}` : undefined
      printLines([`${storyOf(mystery).title}. ${result.summary}`, ...(culprit ? [culprit] : []), ''])
      printWorking(mystery, solution, model)
    }
    const proof = solution
      ? proofOf(mystery, solution).map(({ title, text, cards }) => ({ title, text, cards }))
      : []
    return [{ ...result, proof, place }]
  })
  if (options.json) printJson(records.length > 1 ? { results, errors } : results[0])
  for (const problem of errors) printProblem('error', problem)
  if (errors.length > 0 || results.some(({ verdict }) => verdict !== 'solved')) exitWithContentErrors()
}

async function balance(options: Common & { count: number; seed: number }): Promise<void> {
  const { model } = await settingsOf(options)
  const tiers = TIERS.map((tier) =>
    balanceTier({ model, tier, firstSeed: options.seed, count: options.count }),
  )
  const report = balanceReport(model, tiers)
  if (!report.passed) exitWithContentErrors()
  if (options.json) return printJson(report)
  const percent = (share: number) => `${(share * 100).toFixed(1)}%`
  const row = (label: string, cell: (tier: TierBalance) => string | number) => [label, ...tiers.map(cell)]
  printTable(
    ['', ...tiers.map(({ tier, name }) => `${tier} ${name}`)],
    [
      row('Seeds', ({ seeds }) => seeds),
      row('One culprit', ({ solvable }) => percent(solvable)),
      row('Tier read back', ({ tierMatch }) => percent(tierMatch)),
      ...SIGNALS.flatMap((id) => [
        row(SIGNAL_TERMS[id].label, ({ signals }) => percent(signals[id].share)),
        row('  target', ({ signals }) => percent(signals[id].target)),
      ]),
      row('Mean cards read', ({ meanCardsRead }) => meanCardsRead.toFixed(1)),
      row('Mean cards in the proof', ({ meanProofCards }) => meanProofCards.toFixed(1)),
      row('Mean score', ({ meanScore }) => meanScore.toFixed(1)),
      ...SHORTCUT_IDS.map((id) =>
        row(`Shortcut: ${SHORTCUTS[id].label.toLowerCase()}`, ({ shortcuts }) => percent(shortcuts[id])),
      ),
    ],
  )
  printLines([
    '',
    ...report.checks.map(({ passed, label, detail }) => `${passed ? 'pass' : 'FAIL'}  ${label}. ${detail}`),
  ])
}

async function schedule(options: Common & CalendarFlags): Promise<void> {
  const { model, changes } = await settingsOf(options)
  const { results, errors } = casesForDates(datesFrom(options.from, options.days), model, changes)
  if (options.json) printJson({ modelVersion: model.modelVersion, results, errors })
  else {
    printTable(
      ['Date', 'Day', ...CASE_COLUMNS],
      results.map((day) => [day.date, capitalise(day.weekday), ...caseRow(day, day.title)]),
    )
  }
  for (const problem of errors) printProblem('error', within(problem.date, problem))
  if (errors.length > 0) exitWithContentErrors()
}

async function migrate(file: string, options: Common & { out?: string }): Promise<void> {
  const out = claimOutput(options.formats, options.out)
  const { model } = await settingsOf(options)
  const migrated = (await recordsIn(file, options)).map((record) => migrateRecord(record, model))
  const records = migrated.map(({ fields }) => fields)
  const report = legacyCounts(migrated)
  const errors = migrated.flatMap(({ place, problems }) => problems.map((problem) => within(place, problem)))
  await writeOutputs([out, () => makeJson(records)])
  if (options.json) printJson({ records, migrated: report, errors })
  else {
    printTable(
      ['Label', 'Tier', 'Name', 'Records'],
      report.map(({ from, to, records: n }) => [from, to, model.profiles[to].name, n]),
    )
    const changed = migrated.filter(({ label }) => label?.legacy).length
    printLine(`\n${changed} of ${count(records.length, 'record')} had a legacy label.`)
  }
  for (const problem of errors) printProblem('error', { file: inputName(file), ...problem })
  if (errors.length > 0) exitWithContentErrors()
}
