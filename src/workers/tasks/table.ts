import { previewImport, type ImportRequest } from '../../games/table/preview'

export { makeRatedSheet } from '../../games/table/export'

export async function preview({ file, request }: { file: File; request: ImportRequest }) {
  return previewImport(new Uint8Array(await file.arrayBuffer()), request)
}
