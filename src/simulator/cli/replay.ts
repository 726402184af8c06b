import type { Command } from 'commander'
import { exitWithContentErrors, orRefuse, Refusal } from '#cli/exit'
import { choiceFlag } from '#cli/flags'
import { inputName, readInput } from '#cli/input'
import { announce, printJson, printTable } from '#cli/output'
import { writeOutputs } from '#cli/output-file'
import { announceReading, recipeOutput, settingsFrom, takingRecords, type ReadingFlags } from '#cli/reading'
import { inFile } from '#core/result'
import type { Formats } from '#project/files/formats'
import { decimal, toFraction } from '../engine/hundredths'
import { describeMoment } from '../engine/log/dates'
import { LOG_FIELDS } from '../engine/log/fields'
import { importLog } from '../engine/log/import'
import { reasonsFor } from '../engine/reasons'
import { replayLog } from '../engine/replay'
import { nameOf, readRules, RULES_HELP } from './rules'

interface ReplayFlags extends ReadingFlags {
  rules: string
  dateOrder?: string
  json?: boolean
}

export function registerReplay(adaptive: Command, formats: Formats): void {
  takingRecords(adaptive.command('replay'), LOG_FIELDS)
    .description('decide after each attempt in a log of real play')
    .option('--rules <file>', RULES_HELP, 'standard')
    .addOption(
      choiceFlag('--date-order <order>', 'settles dates such as 01/02/2024', ['day-first', 'month-first']),
    )
    .action((path: string, flags: ReplayFlags) => replay(formats, path, flags))
}

async function replay(formats: Formats, path: string, flags: ReplayFlags): Promise<void> {
  if ([path, flags.rules, flags.recipe].filter((source) => source === '-').length > 1)
    throw new Refusal({ cause: 'Standard input can hold only one of the log, the rules and the recipe' })
  const recipeFile = recipeOutput(formats, flags)
  const rules = await readRules(flags.rules)
  const file = inputName(path)
  const settings = { ...(await settingsFrom(flags)), ...(flags.dateOrder && { dateFormat: flags.dateOrder }) }
  const { reading, result } = orRefuse(inFile(file, await importLog(await readInput(path), { settings })))
  const warnings = announceReading(reading)
  const log = orRefuse(inFile(file, result))
  const errors = announce('error', log.errors)
  if (errors.length > 0) exitWithContentErrors()
  await writeOutputs(recipeFile(reading))

  const turns = replayLog(rules, log.attempts)
  if (!flags.json) {
    return printTable(
      ['Player', 'Started', 'Seconds', 'Before', 'After', 'Reasons'],
      turns.map(({ attempt, decision }) => [
        attempt.player,
        describeMoment(attempt.startedAt),
        attempt.duration,
        decimal(decision.before),
        decimal(decision.profile.difficulty),
        reasonsFor(rules, attempt, decision).join(' '),
      ]),
    )
  }
  const results = turns.map(({ attempt, decision, hints }) => ({
    player: attempt.player,
    startedAt: new Date(attempt.startedAt).toISOString(),
    difficultyBefore: toFraction(decision.before),
    difficultyAfter: toFraction(decision.profile.difficulty),
    score: toFraction(decision.score),
    outcome: decision.outcome,
    inGrace: decision.graceStep > 0,
    hints,
    reasons: reasonsFor(rules, attempt, decision),
  }))
  printJson({ rules: nameOf(rules), results, errors, warnings })
}
