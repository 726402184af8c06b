import { Command } from 'commander'
import { vi } from 'vitest'
import { formats } from '#app/formats'
import * as check from '#cli/commands/check'
import { importCommand } from '#cli/commands/import'
import { EXIT, Refusal } from '#cli/exit'
import { printProblem } from '#cli/output'
import * as uses from '#cli/uses'
import { importer as own } from '#games/own/cli/importer'
import * as measure from '#games/own/cli/measure'
import { importer as table } from '#games/table/cli/importer'

/** Runs a command as `studio` does, but in this process, as starting one takes longer than the command. */
export async function command(...args) {
  const printed = { stdout: '', stderr: '' }
  const spies = [
    ...Object.keys(printed).map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text) => Boolean((printed[name] += text))),
    ),
    // A process remembers its inputs and outputs, so those of one command would clash with the next one's.
    vi.spyOn(uses, 'noteUse').mockReturnValue(),
  ]
  const program = new Command().exitOverride()
  for (const each of [check, measure, importCommand([table, own])]) each.register(program, formats)
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    for (const problem of error.problems) printProblem('error', problem)
    process.exitCode = EXIT.refused
  } finally {
    for (const spy of spies) spy.mockRestore()
  }
  const status = process.exitCode ?? EXIT.ok
  process.exitCode = undefined
  return { status, ...printed, json: () => JSON.parse(printed.stdout) }
}
