import { Command, CommanderError } from 'commander'
import type { Formats } from '#project/files/formats'
import { version } from '../../package.json'
import { EXIT, Refusal } from './exit'
import { printProblem, watchStandardStreams } from './output'

/** By the first word of the command, in the order of the help. */
type CommandLoaders = Record<string, () => Promise<{ register(program: Command, formats: Formats): void }>>

export async function runProgram(formats: Formats, commands: CommandLoaders): Promise<void> {
  const program = new Command('difficulty-studio')
    .description('Measure level difficulty, check progressions and simulate players.')
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see the options.')
    .exitOverride()

  watchStandardStreams()

  const words = process.argv.slice(2)
  if (words[0] === undefined || words[0].startsWith('--port')) words.unshift('serve')

  // Loading only the command that was called keeps start-up short; help and mistakes need them all.
  const called = new Map(Object.entries(commands)).get(words[0]!)
  for (const load of called ? [called] : Object.values(commands)) (await load()).register(program, formats)

  try {
    await program.parseAsync(words, { from: 'user' })
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode ||= error.exitCode === 0 ? EXIT.ok : EXIT.refused
    else if (error instanceof Refusal) {
      for (const problem of error.problems) printProblem('error', problem)
      process.exitCode = EXIT.refused
    } else throw error
  }
}
