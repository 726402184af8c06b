import { FIT, type Fit } from '#imports/fit'
import { previewImport, type PreviewRequest } from './engine/preview'
import { readLevelSheet } from './engine/read'

declare module '#workers/protocol' {
  interface TaskModules {
    table: typeof import('./tasks')
  }
}

export { makeRatedSheet } from './engine/exporter'

export async function preview({ file, request }: { file: File; request: PreviewRequest }) {
  return previewImport(new Uint8Array(await file.arrayBuffer()), request)
}

/** Any table with numbers and a row for each id could be a sheet of levels. */
export async function fit(csv: string): Promise<Fit> {
  const sheet = await readLevelSheet(csv)
  if (!sheet.ok) return FIT.no
  const { levels, faults, model } = sheet.value
  return model.metrics.length > 0 && 4 * faults.length <= levels.length ? FIT.possibly : FIT.no
}
