import type { Command } from 'commander'
import { availableParallelism } from 'node:os'
import { wholeNumber } from './flags'

const MAX_JOBS = 1024

/** How this process measures. Neither setting can change a result. */
export const measuring = { jobs: availableParallelism(), cache: true }

export function withMeasuringFlags(command: Command): Command {
  return command
    .option('--jobs <n>', 'how many cores to measure on (default: all)', wholeNumber(1, MAX_JOBS))
    .option('--no-cache', 'measure everything again, and store nothing')
    .hook('preAction', () => {
      const { jobs = measuring.jobs, cache } = command.opts<{ jobs?: number; cache: boolean }>()
      // More threads than cores would only cost time and memory.
      Object.assign(measuring, { jobs: Math.min(jobs, measuring.jobs), cache })
    })
}
