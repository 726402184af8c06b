import { FIT, type Fit } from '#imports/fit'
import { previewImport, type PreviewRequest } from './engine/preview'
import { readLevelSheet } from './engine/read'

declare module '#workers/protocol' {
  interface TaskModules {
    table: typeof import('./tasks')
  }
}

export { makeRatedSheet } from './engine/export'

export async function preview({ file, request }: { file: File; request: PreviewRequest }) {
  return previewImport(new Uint8Array(await file.arrayBuffer()), request)
}

/** Any table with numbers and a row for each id could be a sheet of levels. */
export async function fit(csv: string): Promise<Fit> {
  const sheet = await readLevelSheet(csv)
  const isTable = sheet.ok && sheet.value.faults.length === 0 && sheet.value.model.metrics.length > 0
  return isTable ? FIT.possibly : FIT.no
}
