import { useState } from 'react'
import { parseJsonWith } from '#core/parse-json'
import { inFile, type Problem } from '#core/result'
import { decodeText } from '#core/text'
import { Dialog } from '#ui/kit/Dialog'
import { ProblemList } from '#ui/kit/Notice'
import { pickFiles } from '#ui/kit/transfer'
import type { Named, PresetStore } from './presets'

const MAX_FILE_BYTES = 2 ** 20

/** `importFile` asks for a JSON file of the store's kind, and `refusal` is the dialog that says why it was not taken. */
export function usePresetImport<T extends Named>(
  { noun, collection }: PresetStore<T>,
  onRead: (value: T) => void,
) {
  const [problems, setProblems] = useState<Problem[]>([])

  async function importFile(): Promise<void> {
    const [file] = await pickFiles({ accept: '.json' })
    if (!file) return
    if (file.size > MAX_FILE_BYTES)
      return setProblems([{ file: file.name, cause: 'The file is over the limit of 1 MB' }])
    const text = decodeText(new Uint8Array(await file.arrayBuffer()))
    const read = inFile(file.name, parseJsonWith(collection.schema, text))
    if (read.ok) onRead(read.value)
    else setProblems(read.problems)
  }

  const refusal = problems.length > 0 && (
    <Dialog title={`This ${noun} cannot be imported`} onClose={() => setProblems([])}>
      <ProblemList problems={problems} />
    </Dialog>
  )
  return { importFile, refusal }
}
