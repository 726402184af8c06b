import type { Command } from 'commander'
import { join } from 'node:path'
import { exitWithContentErrors, orRefuse } from '#cli/exit'
import { jsonFlag } from '#cli/flags'
import { announce, printJson, printLine, printLines, printTable } from '#cli/output'
import { claimOutput, writeOutputs, type Output } from '#cli/output-file'
import { inFile } from '#core/result'
import type { Formats } from '#project/files/formats'
import { makeHandover, PACK_FILES, packFiles, packZip, type PackFile } from '../engine/handover/pack'
import { ATTEMPT_HEADER, describeAttempts, lookupTables } from '../engine/handover/vector-tables'
import { makeVectors } from '../engine/handover/vectors'
import { formatDifficulty, omissionsOf, verifyLog } from '../engine/handover/verify'
import { ruleSetSchema } from '../engine/rule-schema'
import { readLog, refuseSharedInput, takingLog, type LogFlags } from './log'
import { nameOf, readRules, RULES_HELP } from './rules'

interface Flags {
  rules: string
  json?: boolean
}

const PRINTED_DEPARTURES = 20

export function registerHandover(adaptive: Command, formats: Formats): void {
  const command = (name: string, description: string) =>
    adaptive.command(name).description(description).option('--rules <file>', RULES_HELP, 'standard')
  command('handover', 'write the rules, their specification and test vectors, for a port')
    .requiredOption('--out <path>', 'a folder, or a file that ends in .zip')
    .addOption(jsonFlag())
    .action((flags: Flags & { out: string }) => writePack(formats, flags))
  command('vectors', 'print test cases for a port, on both sides of every threshold')
    .addOption(jsonFlag())
    .action(printVectors)
  takingLog(command('verify', 'name the first rows where a log’s difficulty departs from the rules')).action(
    (path: string, flags: Flags & LogFlags) => verify(formats, path, flags),
  )
}

async function writePack(formats: Formats, { out, json, ...flags }: Flags & { out: string }): Promise<void> {
  const names = Object.keys(PACK_FILES) as PackFile[]
  const zip = /\.zip$/i.test(out) ? claimOutput(formats, out) : undefined
  const rulesFile = { schema: ruleSetSchema, belongsAt: () => false }
  const claimed = zip
    ? []
    : names.map((name) =>
        claimOutput(formats, join(out, name), name === 'rules.json' ? rulesFile : undefined),
      )
  const rules = await readRules(flags.rules)
  const files = packFiles(makeHandover(rules))
  await writeOutputs(
    [zip, () => packZip(files)],
    ...claimed.map((file, at): Output => [file, () => files.get(names[at]!)!]),
  )
  if (json) return printJson({ rules: nameOf(rules), out, files: names })
  printLines([`Wrote the handover pack of “${rules.name}” to ${out}.`, ''])
  printTable(['File', 'Holds'], Object.entries(PACK_FILES))
}

async function printVectors(flags: Flags): Promise<void> {
  const vectors = makeVectors(await readRules(flags.rules))
  if (flags.json) return printJson(vectors)
  const cases = [...vectors.cases, ...vectors.resumedCases].flatMap(({ name, attempts }) =>
    describeAttempts(attempts).map((cells, at) => [at === 0 ? name : '', ...cells]),
  )
  printTable(['Case', ...ATTEMPT_HEADER], cases)
  for (const { title, header, rows } of lookupTables(vectors)) {
    printLines(['', title])
    printTable(header, rows)
  }
}

async function verify(formats: Formats, path: string, flags: Flags & LogFlags): Promise<void> {
  refuseSharedInput(path, flags)
  const rules = await readRules(flags.rules)
  const { log, file, warnings, ...read } = await readLog(formats, path, flags)
  const verification = orRefuse(inFile(file, verifyLog(rules, log)))
  const errors = [...read.errors, ...announce('error', log.difficultyProblems)]
  if (verification.verdict !== 'follows') exitWithContentErrors()
  if (flags.json) return printJson({ rules: nameOf(rules), ...verification, errors, warnings })

  printLines([verification.summary, ...verification.causes])
  const shown = verification.results.slice(0, PRINTED_DEPARTURES)
  if (shown.length === 0) return
  printLine()
  printTable(
    ['Line', 'Child', 'Logged', 'Expected', 'Why the rules expect it'],
    shown.map(({ line, player, logged, expected, reasons }) => [
      line,
      player,
      formatDifficulty(logged),
      formatDifficulty(expected),
      reasons.join(' '),
    ]),
  )
  printLines(['', omissionsOf(verification, shown.length)])
}
