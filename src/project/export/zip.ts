import type { ExportFile } from '#core/exporter'
import type { Result } from '#core/result'
import { encodeText } from '#core/text'
import { makeZip } from '../files/zip'

export function zipOf(files: readonly ExportFile[]): Result<Uint8Array> {
  return makeZip(new Map(files.map(({ path, text }) => [path, encodeText(text)])))
}
