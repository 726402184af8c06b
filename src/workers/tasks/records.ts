import { MAX_SHEET_MB } from '#imports/sheet/records'
import { sampleRecords } from '#imports/sheet/sample'

const SAMPLED_BYTES = 2 ** 20
const NEWLINE = 0x0a

/** A workbook and a JSON document can only be read whole. Of any other file, the first lines are enough. */
export async function sample(file: File) {
  const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer())
  if (file.size <= SAMPLED_BYTES) return sampleRecords(await bytesOf(file))
  const start = await bytesOf(file.slice(0, SAMPLED_BYTES))
  const sampled = await sampleRecords(start.subarray(0, start.lastIndexOf(NEWLINE) + 1))
  return sampled ?? (file.size <= MAX_SHEET_MB * 2 ** 20 ? sampleRecords(await bytesOf(file)) : undefined)
}
