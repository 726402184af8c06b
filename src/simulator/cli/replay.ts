import type { Command } from 'commander'
import { decimal, toFraction } from '#adaptive/hundredths'
import type { RuleSet } from '#adaptive/rules'
import { streamJson, streamTable } from '#cli/output'
import type { Formats } from '#project/files/formats'
import type { LoggedAttempt } from '../engine/log/attempts'
import { describeMoment } from '../engine/log/dates'
import { reasonsFor } from '../engine/reasons'
import { replayTurns } from '../engine/replay'
import { readLog, refuseSharedInput, takingLog, type LogFlags } from './log'
import { nameOf, readRules, RULES_HELP } from './rules'

interface ReplayFlags extends LogFlags {
  rules: string
}

export function registerReplay(adaptive: Command, formats: Formats): void {
  takingLog(adaptive.command('replay'))
    .description('decide after each attempt in a log of real play')
    .option('--rules <file>', RULES_HELP, 'standard')
    .action((path: string, flags: ReplayFlags) => replay(formats, path, flags))
}

async function replay(formats: Formats, path: string, flags: ReplayFlags): Promise<void> {
  refuseSharedInput(path, flags)
  const rules = await readRules(flags.rules)
  const { log, errors, warnings } = await readLog(formats, path, flags)

  if (flags.json)
    return streamJson({ rules: nameOf(rules) }, results(rules, log.attempts), { errors, warnings })
  const header = ['Player', 'Started', 'Seconds', 'Before', 'After', 'Reasons']
  return streamTable(header, () => tableRows(rules, log.attempts))
}

function* tableRows(rules: RuleSet, attempts: readonly LoggedAttempt[]) {
  for (const { attempt, decision } of replayTurns(rules, attempts)) {
    yield [
      attempt.player,
      describeMoment(attempt.startedAt),
      attempt.duration,
      decimal(decision.before),
      decimal(decision.profile.difficulty),
      reasonsFor(rules, attempt, decision).join(' '),
    ]
  }
}

function* results(rules: RuleSet, attempts: readonly LoggedAttempt[]) {
  for (const { attempt, decision, hints } of replayTurns(rules, attempts)) {
    yield {
      player: attempt.player,
      startedAt: new Date(attempt.startedAt).toISOString(),
      difficultyBefore: toFraction(decision.before),
      difficultyAfter: toFraction(decision.profile.difficulty),
      score: toFraction(decision.score),
      outcome: decision.outcome,
      inGrace: decision.graceStep > 0,
      hints,
      reasons: reasonsFor(rules, attempt, decision),
    }
  }
}
