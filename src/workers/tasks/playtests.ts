import { forecast as forecastCohort, type Cohort, type LevelWinRate } from '#core/cohort'
import { withAdjusted } from '#core/playtest/adjustment/adjust'
import type { ImportRequest } from '#imports/pipeline'
import { readPlaytest } from '#imports/playtest/import'
import type { RawPlaytest } from '#imports/playtest/sums'
import type { Progress } from '../progress'

export { calibrate } from '#core/calibration'
export { playtestFit as fit } from '#imports/playtest/fit'

/** A `File` crosses to a worker without a copy, so even its bytes are read off the main thread. */
export async function read({ file, request }: { file: File; request: ImportRequest }, progress: Progress) {
  return readPlaytest(file.name, new Uint8Array(await file.arrayBuffer()), request, progress)
}

export function adjust(raw: readonly RawPlaytest[], progress: Progress) {
  return raw.map(({ playtest, plays }, at) => {
    progress(at, raw.length)
    return withAdjusted(playtest, plays)
  })
}

export function forecast({ orderings, cohort }: { orderings: LevelWinRate[][]; cohort: Cohort }) {
  return forecastCohort(orderings, cohort)
}
