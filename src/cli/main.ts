#!/usr/bin/env node
import { Command, CommanderError } from 'commander'
import { version } from '../../package.json'
import { EXIT, Refusal } from './exit'
import { printProblem } from './output'

const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { import: 'register' })

const program = new Command('difficulty-studio')
  .description('Measure level difficulty, check progressions and simulate players.')
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride()

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

const words = process.argv.slice(2)
if (words[0] === undefined || words[0].startsWith('--port')) words.unshift('serve')

// Loading only the command that was called keeps start-up short; help and mistakes need them all.
const called = commands[`./commands/${words[0]}.ts`]
for (const load of called ? [called] : Object.values(commands)) (await load())(program)

try {
  await program.parseAsync(words, { from: 'user' })
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.refused
  else if (error instanceof Refusal) {
    for (const problem of error.problems) printProblem('error', problem)
    process.exitCode = EXIT.refused
  } else throw error
}
