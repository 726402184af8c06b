import type { Command } from 'commander'
import type { Formats } from '#project/files/formats'
import { itemsOf } from '#project/project'
import { makeReport } from '#project/report/report'
import { Refusal } from '../exit'
import { jsonFlag } from '../flags'
import { DEFAULT_FOLDER, readFolder } from '../folder'
import { requireGame } from '../games'
import { withMeasuringFlags } from '../measuring-flags'
import { printAndWait, printJson, printLines } from '../output'
import { claimOutput, writeOutputs } from '../output-file'
import { nodeSandbox } from '../sandbox'
import { allowScriptsFlag, measureIfAllowed, type ScriptFlags } from '../scripts'

interface Flags extends ScriptFlags {
  out: string
  game?: string
  json?: boolean
}

export function register(program: Command, formats: Formats): void {
  withMeasuringFlags(program.command('report'))
    .description('write one HTML file for a producer, with curves, pictures, problems and overrides')
    .argument('[dir]', "the project's folder", DEFAULT_FOLDER)
    .requiredOption('--out <file>', 'the HTML file to write, or - for standard output')
    .option('--game <id>', 'report on this game alone')
    .addOption(allowScriptsFlag('the project'))
    .addOption(jsonFlag())
    .action((directory: string, flags: Flags) => report(formats, directory, flags))
}

async function report(formats: Formats, directory: string, flags: Flags): Promise<void> {
  if (/\.pdf$/i.test(flags.out)) {
    const fix = 'Name a file that ends in .html, and print that to PDF in a browser.'
    throw new Refusal({ file: flags.out, cause: 'A report is an HTML file', fix })
  }
  const file = flags.out === '-' ? undefined : claimOutput(formats, flags.out)
  const project = readFolder(formats, directory, { needs: flags.game === undefined ? [] : [flags.game] })
  const gameId = flags.game === undefined ? undefined : requireGame(project, flags.game).id
  const only = gameId === undefined ? undefined : itemsOf(project, gameId)
  const ratings = await measureIfAllowed(project, flags, only)
  const html = await makeReport(project, ratings, { gameId, sandboxFor: nodeSandbox })
  await writeOutputs([file, () => html])
  if (flags.json) printJson(file ? { file: file.path } : { text: html })
  else if (!file) await printAndWait(html)
  else if (!file.isStream) printLines([`Wrote ${file.path}.`])
}
