import { forecast as forecastCohort, type Cohort, type LevelWinRate } from '#core/cohort'
import { readPlaytest, type PlaytestOptions } from '#imports/playtest/import'
import type { Progress } from '../progress'

export { calibrate } from '#core/calibration'

/** A `File` crosses to a worker without a copy, so even its bytes are read off the main thread. */
export async function read({ file, options }: { file: File; options: PlaytestOptions }, progress: Progress) {
  return readPlaytest(file.name, new Uint8Array(await file.arrayBuffer()), options, progress)
}

export function forecast({ orderings, cohort }: { orderings: LevelWinRate[][]; cohort: Cohort }) {
  return forecastCohort(orderings, cohort)
}
