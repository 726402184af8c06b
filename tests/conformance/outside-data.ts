import { existsSync } from 'node:fs'
import { resolve } from 'node:path'

/** Reference data that the project may not ship. Tests and benchmarks that need it skip without it. */
const ROOT = resolve(process.env.STUDIO_REFERENCE_DATA ?? '../shared/data')

export const hasOutsideData = existsSync(ROOT)
export const NO_OUTSIDE_DATA = 'the reference data is absent; set STUDIO_REFERENCE_DATA to its folder'

export function outsideData(...path) {
  return resolve(ROOT, ...path)
}
