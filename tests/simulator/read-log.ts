import { ok } from '#core/result'
import { sentenceText } from '#imports/reading'
import { importLog } from '#simulator/engine/log/import'

/** A log's attempts and errors, with its reading as text. */
export async function readLog(text, request?) {
  const opened = await importLog(text, request)
  if (!opened.ok) return opened
  const { reading, result } = opened.value
  if (!result.ok) return result
  const warnings = reading.sentences.filter(({ warning }) => warning).map(sentenceText)
  return ok({ ...result.value, reading, warnings, text: reading.sentences.map(sentenceText).join(' ') })
}
