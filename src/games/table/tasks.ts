import { previewImport, type PreviewRequest } from './engine/preview'

declare module '#workers/protocol' {
  interface TaskModules {
    table: typeof import('./tasks')
  }
}

export { makeRatedSheet } from './engine/export'

export async function preview({ file, request }: { file: File; request: PreviewRequest }) {
  return previewImport(new Uint8Array(await file.arrayBuffer()), request)
}
