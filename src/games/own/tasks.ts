import type { Result } from '#core/result'
import { withinName, unpackUpload } from '#project/files/upload'
import { readBlobs } from '#workers/disk'
import type { Progress } from '#workers/progress'
import { previewLevels, type LevelPreview, type PreviewRequest } from './engine/sources/preview'

declare module '#workers/protocol' {
  interface TaskModules {
    own: typeof import('./tasks')
  }
}

export async function preview(
  { files, ...request }: PreviewRequest & { files: Map<string, Blob> },
  progress: Progress,
): Promise<Result<LevelPreview>> {
  const given = await readBlobs(files, progress)
  const unpacked = given.ok ? await unpackUpload(given.value) : given
  return unpacked.ok ? previewLevels(withinName(unpacked.value), request) : unpacked
}
