import type { ExportFile } from '#core/exporter'
import { describeProblem } from '#core/result'
import type { Track } from '#core/track'
import { exportName } from '#project/export/track'
import { toast } from '../../kit/toast'
import { download } from '../../kit/transfer'

export function downloadName(track: Track, files: readonly ExportFile[]): string {
  return files.length === 1 ? files[0]!.path : `${exportName(track)}.zip`
}

/** One file as it is, and several as a zip. */
export async function downloadFiles(track: Track, files: readonly ExportFile[]): Promise<void> {
  const name = downloadName(track, files)
  if (files.length === 1) return download(name, files[0]!.text)
  const zip = (await import('#project/export/zip')).zipOf(files)
  if (zip.ok) download(name, zip.value, 'application/zip')
  else toast(describeProblem(zip.problems[0]!), { tone: 'error' })
}
