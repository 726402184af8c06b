import { MAX_PROJECT_FILES } from '#project/files/limits'
import { isClutter } from '#project/files/paths'
import { toast } from '../../kit/toast'
import type { Picked } from '../../routing/openImport'

export function pickedFrom(files: Iterable<File>): Picked {
  const picked: Picked = new Map()
  for (const file of files) {
    const path = file.webkitRelativePath || file.name
    // Files from different folders can share a name.
    picked.set(picked.has(path) ? `(${picked.size + 1}) ${path}` : path, file)
  }
  return picked
}

/** Hands on every file of a drop, with the folders in it walked. Call it during the event: a drop is empty afterwards. */
export function takeDrop(transfer: DataTransfer, take: (files: Picked) => void): void {
  droppedFiles(transfer).then(take, () => toast('The dropped files could not be read.', { tone: 'error' }))
}

async function droppedFiles(transfer: DataTransfer): Promise<Picked> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? [])
  if (!entries.some((entry) => entry.isDirectory)) return pickedFrom(transfer.files)
  const files: Picked = new Map()

  async function walk(entry: FileSystemEntry): Promise<void> {
    if (isClutter(entry.name) || files.size > MAX_PROJECT_FILES) return
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      )
      files.set(entry.fullPath.slice(1), file)
      return
    }
    // A reader gives a folder's entries a hundred at a time.
    const reader = (entry as FileSystemDirectoryEntry).createReader()
    const more = () =>
      new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))
    for (let batch = await more(); batch.length > 0; batch = await more()) await Promise.all(batch.map(walk))
  }

  await Promise.all(entries.map(walk))
  return files
}
