import type { Command } from 'commander'
import type { Finding } from '#core/finding'
import { count } from '#core/text'
import type { Formats } from '#project/files/formats'
import { findingsOf } from '#project/findings'
import { exitWithContentErrors } from '../exit'
import { jsonFlag } from '../flags'
import { DEFAULT_FOLDER, openFolder, readFolder, unusedFiles } from '../folder'
import { printJson, printLine, printProblem, printTable } from '../output'
import { allowScriptsFlag, measureIfAllowed, type ScriptFlags } from '../scripts'

interface Options extends ScriptFlags {
  json?: boolean
  strict?: boolean
}

export function register(program: Command, formats: Formats): void {
  program
    .command('check')
    .description('measure a project, and report every problem with its items, overrides and ramps')
    .argument('[dir]', "the project's folder", DEFAULT_FOLDER)
    .option('--strict', 'fail on warnings too')
    .addOption(allowScriptsFlag('the project'))
    .addOption(jsonFlag())
    .action((directory: string, options: Options) => check(formats, directory, options))
}

async function check(formats: Formats, directory: string, options: Options): Promise<void> {
  const folder = openFolder(directory)
  const project = readFolder(formats, directory, { folder })
  const notes = unusedFiles(formats, directory, folder, project)
  const findings = findingsOf(project, await measureIfAllowed(project, options))
  const errors = findings.filter(({ severity }) => severity === 'error').length
  const warnings = findings.length - errors
  if (options.json) printJson({ findings: findings.map(withEveryField), errors, warnings, notes })
  else {
    if (findings.length > 0) printFindings(findings)
    const checked = `${count(project.items.size, 'item')} and ${count(project.tracks.size, 'track')}`
    printLine(`${count(errors, 'error')} and ${count(warnings, 'warning')} in ${checked}`)
  }
  for (const note of notes) printProblem('warning', note)
  if (errors > 0 || (options.strict && warnings > 0)) exitWithContentErrors()
}

function withEveryField({ code, severity, message, gameId, itemId, trackId, slot, file }: Finding) {
  const place = { gameId, itemId, trackId, slot, file }
  return {
    code,
    severity,
    message,
    ...Object.fromEntries(Object.entries(place).map(([name, at]) => [name, at ?? null])),
  }
}

function printFindings(findings: readonly Finding[]): void {
  const placeOf = ({ gameId, itemId, trackId, slot = 0, file }: Finding) =>
    file ??
    (trackId === undefined
      ? [gameId, itemId].filter(Boolean).join(': ')
      : `${gameId}: ${trackId}, slot ${slot + 1}`)
  printTable(
    ['Severity', 'Code', 'Where', 'Problem'],
    findings.map((finding) => [finding.severity, finding.code, placeOf(finding), finding.message]),
  )
  printLine()
}
