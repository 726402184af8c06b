import type { Command } from 'commander'
import { join } from 'node:path'
import type { Formats } from '#project/files/formats'
import { jsonSchemas } from '#project/files/schemas'
import { printLine } from '../output'
import { claimOutput, writeOutputs, type OutputFile } from '../output-file'

export function register(program: Command, formats: Formats): void {
  program
    .command('schemas')
    .description('write a JSON Schema for each kind of file in a project')
    .requiredOption('--out <dir>', 'the folder to write them to')
    .action(async ({ out }: { out: string }) => {
      const schemas = [...jsonSchemas(formats)].map(([name, text]) => ({ path: join(out, name), text }))
      const outputs = schemas.map(({ path, text }): [OutputFile | undefined, () => string] => [
        claimOutput(formats, path),
        () => text,
      ])
      await writeOutputs(...outputs)
      for (const { path } of schemas) printLine(path)
    })
}
