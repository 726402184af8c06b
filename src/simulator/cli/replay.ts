import type { Command } from 'commander'
import { decimal, toFraction } from '#adaptive/hundredths'
import { printJson, printTable } from '#cli/output'
import type { Formats } from '#project/files/formats'
import { describeMoment } from '../engine/log/dates'
import { reasonsFor } from '../engine/reasons'
import { replayLog } from '../engine/replay'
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
