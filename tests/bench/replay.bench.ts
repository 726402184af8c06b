import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { seededRandom } from '#core/random'
import { peakMegabytesIn, withPeakMemory } from './peak-memory'
import { report } from './report'

const ROWS = 500_000

function attempts(children) {
  const random = seededRandom('replay')
  return Array.from({ length: ROWS }, (_, at) => ({
    player: `child-${at % children}`,
    startedAt: new Date(Date.UTC(2025, 0, 1) + at * 90_000).toISOString(),
    duration: random.int(2000, 80_000) / 1000,
    mistakes: random.int(0, 4),
    longPauses: Number(random.chance(0.1)),
    quit: random.chance(0.05),
  }))
}

const FORMATS = {
  CSV: (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)].join('\n'),
  'JSON Lines': (rows) => rows.map((row) => JSON.stringify(row)).join('\n'),
}

/** Into a pipe, where output that does not wait for its reader piles up. Infinite if the heap runs out. */
async function peakMegabytes(file, flags) {
  const args = ['--max-old-space-size=512', 'dist/cli/main.js', 'adaptive', 'replay', file, ...flags]
  const child = spawn(process.execPath, withPeakMemory(args))
  child.stdout.resume()
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')])
  return status === 0 ? peakMegabytesIn(stderr) : Infinity
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'difficulty-studio-'))
  const file = join(folder, 'log')
  try {
    for (const [children, format, flags] of [
      [1, 'CSV', ['--json']],
      [ROWS, 'CSV', []],
      [ROWS / 2, 'JSON Lines', ['--json']],
      [ROWS, 'JSON Lines', ['--json']],
    ]) {
      writeFileSync(file, FORMATS[format](attempts(children)))
      const label = `Peak memory, 500,000 rows of ${format} by ${children.toLocaleString('en-US')}, as ${flags[0] ?? 'a table'}`
      report(label, await peakMegabytes(file, flags), 'MB', { atMost: 700 })
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}
