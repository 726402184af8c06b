import { makeCsv } from '#core/csv'
import { openSheetFile } from './file'

/** The first rows of a file of records, which each importer can judge in a moment. */
export async function sampleRecords(
  bytes: Uint8Array,
): Promise<{ headers: string[]; csv: string } | undefined> {
  const file = await openSheetFile(bytes)
  if (!file.ok || file.value.columns.length < 2) return undefined
  const { columns, rows } = file.value
  return { headers: columns, csv: makeCsv([columns, ...rows.map(({ cells }) => cells)]) }
}
