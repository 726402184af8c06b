// What this call reads and writes, so that no output can be an input or another output.
import { fstatSync, statSync, type BigIntStats } from 'node:fs'
import { sameBytes } from '#core/json'
import { foldPath } from '#project/files/spelling'
import { attempt, Refusal } from './exit'
import { realPath } from './links'

interface Use {
  name: string
  role: 'input' | 'output'
  /** What an output held before the call. */
  before?: Uint8Array
}

const uses = new Map<string, Use>()

/** `source` is a path, or the descriptor of a standard stream. */
export function noteUse(source: string | number, use: Use): void {
  const identity = attempt(use.name, () => identityOf(source))
  if (identity === undefined) return
  const earlier = uses.get(identity)
  if (earlier?.role === 'output') throw clash(earlier, use)
  if (earlier && use.role === 'output') throw clash(use, earlier)
  uses.set(identity, use)
}

/** For a file of a project that is about to be written, which a second attempt may write again. */
export function refuseIfUsed(path: string): void {
  const use = uses.get(attempt(path, () => identityOf(path)) ?? '')
  if (use) throw clash({ name: path, role: 'output' }, use)
}

/** A pipe hides its source, so `cat x | … --out x` is known by the content. */
export function notePiped(name: string, bytes: Uint8Array): void {
  const output = [...uses.values()].find(({ before }) => before?.length && sameBytes(before, bytes))
  if (output) throw clash(output, { name, role: 'input' })
}

function clash(output: Use, other: Use): Refusal {
  const as = other.name === output.name ? '' : ` (${other.name})`
  return new Refusal({
    file: output.name,
    cause: `This file is also ${other.role === 'input' ? 'an input' : 'another output'} of the command${as}`,
    fix: 'Write to another file.',
  })
}

/** The same for every name of one file. A pipe or a device has none, since it holds nothing to lose. */
function identityOf(source: string | number): string | undefined {
  const stats: BigIntStats | undefined =
    typeof source === 'number'
      ? fstatSync(source, { bigint: true })
      : statSync(source, { bigint: true, throwIfNoEntry: false })
  if (stats && !stats.isFile()) return undefined
  // Some network disks number no file.
  if (stats?.ino) return `${stats.dev}:${stats.ino}`
  return typeof source === 'number' ? undefined : foldPath(realPath(source))
}
