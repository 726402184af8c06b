// Runs every `*.bench.ts` here, or those whose name holds one of the arguments: `npm run bench -- sudoku`.
import setUpScratchCache from '../cli/scratch-cache'
import { missedTargets } from './report'

const suites = import.meta.glob('./*.bench.ts', { import: 'run' })
const wanted = process.argv.slice(2)

for (const [path, load] of Object.entries(suites)) {
  const name = path.slice('./'.length, -'.bench.ts'.length)
  if (wanted.length > 0 && !wanted.some((word) => name.includes(word))) continue
  console.log(`\n${name}`)
  // No command may be answered from an earlier run's cache.
  const removeCache = setUpScratchCache()
  const run = await load()
  await run()
  removeCache()
}

console.log(missedTargets.length > 0 ? `\nMissed: ${missedTargets.join('; ')}` : '\nNo target was missed.')
process.exitCode = missedTargets.length > 0 ? 1 : 0
