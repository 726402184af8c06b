import { FolderDown } from 'lucide-react'
import { lazy, useDeferredValue, useEffect, useState } from 'react'
import { PASTED_FILE } from '#imports/pasted'
import { pickedFrom, takeDrop } from '../features/import/dropped'
import styles from '../features/import/import.module.css'
import { exportZip } from '../features/projects/actions'
import { canUseFolders, checkFolder, saveToFolder } from '../features/projects/diskFolder'
import { StorageNotices } from '../features/projects/StorageNotices'
import { Boundary } from '../kit/Boundary'
import { useShortcut } from '../kit/shortcuts'
import { openImport, useImport } from '../routing/openImport'

const Import = lazy(() => import('../features/import/Import'))

/** What belongs to the project rather than to a screen: warnings about storage, and importing from anywhere. */
export function ProjectHost() {
  const importing = useImport()
  // Without this React holds a lazy part back for 300 ms, however soon its code arrives.
  const isShown = useDeferredValue(importing.open) && importing.open
  const dragging = useFileDrop()
  useEffect(importPastes, [])
  useShortcut('mod+s', () => void (canUseFolders ? saveToFolder() : exportZip()), {
    label: canUseFolders ? 'Save to a folder' : 'Export as zip',
    everywhere: true,
  })
  useEffect(() => {
    const check = () => void checkFolder()
    window.addEventListener('focus', check)
    return () => window.removeEventListener('focus', check)
  }, [])
  return (
    <>
      <StorageNotices />
      {dragging && (
        <div className={styles.veil} aria-hidden>
          <FolderDown />
          Drop to import
        </div>
      )}
      <Boundary what="The import dialog" resetKey={importing} quiet>
        {isShown && <Import />}
      </Boundary>
    </>
  )
}

/** Imports files, or several lines of text, that are pasted where no field or dialog takes them. */
function importPastes(): () => void {
  function paste({ target, clipboardData, defaultPrevented }: ClipboardEvent): void {
    const isTaken = target instanceof Element && target.closest('input, textarea, [contenteditable]')
    if (!clipboardData || defaultPrevented || isTaken || document.querySelector('[data-modal]')) return
    const text = clipboardData.getData('text/plain')
    if (clipboardData.files.length > 0) openImport(pickedFrom(clipboardData.files))
    else if (text.trim().includes('\n')) openImport(pickedFrom([new File([text], PASTED_FILE)]))
  }
  window.addEventListener('paste', paste)
  return () => window.removeEventListener('paste', paste)
}

/** Imports files dropped anywhere, and tells whether some are being held over the page. */
function useFileDrop(): boolean {
  const [dragging, setDragging] = useState(false)
  useEffect(() => {
    const stop = new AbortController()
    const listen = (
      type: 'dragover' | 'dragleave' | 'drop',
      run: (event: DragEvent, transfer: DataTransfer) => void,
      capture = false,
    ) => {
      const ofFiles = (event: DragEvent) =>
        event.dataTransfer?.types.includes('Files') && run(event, event.dataTransfer)
      window.addEventListener(type, ofFiles, { signal: stop.signal, capture })
    }
    listen('dragover', (event) => {
      event.preventDefault()
      setDragging(true)
    })
    // A drop zone of its own stops these events on their way up.
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      listen(type, () => setDragging(false), true)
    listen('drop', (event, transfer) => {
      event.preventDefault()
      takeDrop(transfer, openImport)
    })
    return () => stop.abort()
  }, [])
  return dragging
}
