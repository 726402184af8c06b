import { spawnSync } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

export const BIN = resolve('dist/cli/main.js')

/** Runs the built command line, as a pipeline would. */
export function studio(args, input = '', env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    // Where extra certificates are set, Node spends most of its start-up on them. The command never goes online.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
  return { status, stdout, stderr, json: () => JSON.parse(stdout) }
}

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'difficulty-studio-'))
}

/** The environment in which a command reports its threads; `watch-threads.cjs` says what `job` can be. */
export function watchingThreads(job) {
  return { NODE_OPTIONS: '--require ./tests/cli/watch-threads.cjs', WATCHED_JOB: job }
}
