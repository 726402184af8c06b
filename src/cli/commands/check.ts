import type { Command } from 'commander'
import type { Finding } from '#core/finding'
import { kindsOf } from '#core/finding-groups'
import { count } from '#core/text'
import type { Formats } from '#project/files/formats'
import { checkProject } from '#project/findings'
import { LAPSES, lapsedWaivers, type Lapsed } from '#project/lapsed-waivers'
import type { Accepted } from '#project/waivers'
import { exitWithContentErrors } from '../exit'
import { findingJson } from '../finding-json'
import { jsonFlag } from '../flags'
import { DEFAULT_FOLDER, openFolder, readFolder, unusedFiles } from '../folder'
import { withMeasuringFlags } from '../measuring-flags'
import { printJson, printLine, printProblem, printTable } from '../output'
import { allowScriptsFlag, measureIfAllowed, type ScriptFlags } from '../scripts'

/** The same caution about more items than this is printed once. */
const MAX_REPEATS = 5

interface Options extends ScriptFlags {
  json?: boolean
  strict?: boolean
}

export function register(program: Command, formats: Formats): void {
  withMeasuringFlags(program.command('check'))
    .description('measure a project, and report every problem with its items, overrides and ramps')
    .argument('[dir]', "the project's folder", DEFAULT_FOLDER)
    .option('--strict', 'fail on warnings too, but for those accepted as intended')
    .addOption(allowScriptsFlag('the project'))
    .addOption(jsonFlag())
    .action((directory: string, options: Options) => check(formats, directory, options))
}

async function check(formats: Formats, directory: string, options: Options): Promise<void> {
  const folder = openFolder(directory)
  const project = readFolder(formats, directory, { folder })
  const notes = unusedFiles(formats, directory, folder, project)
  const ratings = await measureIfAllowed(project, options)
  const { open: findings, accepted } = checkProject(project, ratings)
  const lapsed = lapsedWaivers(project, ratings, { open: findings, accepted })
  const errors = findings.filter(({ severity }) => severity === 'error').length
  const warnings = findings.length - errors
  if (options.json) {
    printJson({
      findings: findings.map(findingJson),
      errors,
      warnings,
      accepted: accepted.flatMap(({ finding, waivers }) =>
        waivers.map(({ value: { by, reason } }) => ({ ...findingJson(finding), by, reason })),
      ),
      lapsed: lapsed.map(({ id, value: { code, message, by, reason }, why }) => ({
        waiver: waiverPath(id),
        code,
        message,
        by,
        reason,
        why,
      })),
      notes,
    })
  } else {
    if (findings.length > 0) printFindings(findings)
    if (accepted.length > 0) printAccepted(accepted)
    if (lapsed.length > 0) printLapsed(lapsed)
    const besides = accepted.length > 0 ? `; ${count(accepted.length, 'warning')} accepted as intended` : ''
    const checked = `${count(project.items.size, 'item')} and ${count(project.tracks.size, 'track')}`
    printLine(`${count(errors, 'error')} and ${count(warnings, 'warning')} in ${checked}${besides}`)
  }
  for (const note of notes) printProblem('warning', note)
  if (errors > 0 || (options.strict && warnings > 0)) exitWithContentErrors()
}

function waiverPath(id: string): string {
  return `studio/waivers/${id}.json`
}

function placeOf({ gameId, itemId, trackId, slot = 0, file }: Finding): string {
  if (file !== undefined) return file
  return trackId === undefined
    ? [gameId, itemId].filter(Boolean).join(': ')
    : `${gameId}: ${trackId}, slot ${slot + 1}`
}

function printFindings(findings: readonly Finding[]): void {
  const rows = new Map(findings.map((finding) => [finding, [placeOf(finding), finding.message]]))
  for (const { sentence, findings: repeats } of kindsOf(findings)) {
    if (!sentence || repeats.length <= MAX_REPEATS) continue
    const examples = repeats.slice(0, 3).map(placeOf).join(', ')
    rows.set(repeats[0]!, [
      count(repeats.length, 'item'),
      `${sentence} The first are ${examples}; --json lists all.`,
    ])
    for (const repeat of repeats.slice(1)) rows.delete(repeat)
  }
  printTable(
    ['Severity', 'Code', 'Where', 'Problem'],
    [...rows].map(([{ severity, code }, cells]) => [severity, code, ...cells]),
  )
  printLine()
}

function printAccepted(accepted: readonly Accepted[]): void {
  printLine('Accepted as intended:')
  printTable(
    ['Code', 'Where', 'By', 'Reason'],
    accepted.flatMap(({ finding, waivers }) =>
      waivers.map(({ value }) => [finding.code, placeOf(finding), value.by, value.reason]),
    ),
  )
  printLine()
}

function printLapsed(lapsed: readonly Lapsed[]): void {
  printLine('Lapsed waivers, which accept nothing and can be deleted:')
  printTable(
    ['File', 'By', 'Why'],
    lapsed.map(({ id, value, why }) => [waiverPath(id), value.by, LAPSES[why]]),
  )
  printLine()
}
