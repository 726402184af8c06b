import type { Command } from 'commander'
import { join } from 'node:path'
import type { Formats } from '#project/files/formats'
import { jsonSchemas } from '#project/files/schemas'
import { printLine, writeOutput } from '../output'

export function register(program: Command, formats: Formats): void {
  program
    .command('schemas')
    .description('write a JSON Schema for each kind of file in a project')
    .requiredOption('--out <dir>', 'the folder to write them to')
    .action(async ({ out }: { out: string }) => {
      for (const [name, text] of jsonSchemas(formats)) {
        await writeOutput(join(out, name), text)
        printLine(join(out, name))
      }
    })
}
