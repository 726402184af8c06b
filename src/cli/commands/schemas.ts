import type { Command } from 'commander'
import { join } from 'node:path'
import type { Catalogue } from '#project/catalogue'
import { jsonSchemas } from '#project/files/schemas'
import { printLine, writeOutput } from '../output'

export function register(program: Command, catalogue: Catalogue): void {
  program
    .command('schemas')
    .description('write a JSON Schema for each kind of file in a project')
    .requiredOption('--out <dir>', 'the folder to write them to')
    .action(async ({ out }: { out: string }) => {
      for (const [name, text] of jsonSchemas(catalogue)) {
        await writeOutput(join(out, name), text)
        printLine(join(out, name))
      }
    })
}
