import { Command, CommanderError } from 'commander'
import { version } from '../../package.json'
import { EXIT, Refusal } from './exit'
import { printProblem, watchStandardStreams } from './output'

/** Loads a command's code, and adds the command to the program. `subcommand` is the word after it, if it was called. */
export type CommandLoader = (program: Command, subcommand?: string) => Promise<void>

/** `commands` are by their first word, in the order of the help. */
export async function runProgram(commands: Record<string, CommandLoader>): Promise<void> {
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
  for (const load of called ? [called] : Object.values(commands)) await load(program, called && words[1])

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
