import { create } from 'zustand'
import { toast } from './toast'

/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000

export function download(
  fileName: string,
  data: string | Uint8Array | Blob,
  type = 'application/octet-stream',
): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(data instanceof Blob ? data : new Blob([data as BlobPart], { type }))
  link.download = fileName
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS)
}

/** Opens the browser's file picker. A cancelled picker gives no files. */
export function pickFiles(options: { accept?: string; multiple?: boolean } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, options)
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])])
    input.click()
  })
}

export interface Uncopied {
  text: string
  what: string
}

export const useUncopied = create<{ uncopied?: Uncopied }>(() => ({}))

/** Copies, or else shows the text in a field: there is no clipboard on plain HTTP. `what` names the text: "Link". */
export async function copyText(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text)
    toast(`${what} copied`)
  } catch {
    useUncopied.setState({ uncopied: { text, what } })
  }
}
