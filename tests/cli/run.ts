import { spawnSync } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

const BIN = resolve('dist/cli/main.js')

/** Runs the built command line, as a pipeline would. */
export function studio(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
  return { status, stdout, stderr, json: () => JSON.parse(stdout) }
}

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'difficulty-studio-'))
}
