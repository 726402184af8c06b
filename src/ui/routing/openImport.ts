import { create } from 'zustand'
import { useOpenDialog } from './openDialog'

/** Files by their path within what was dropped or picked. */
export type Picked = Map<string, File>

/** What the import dialog is open for. Without files, it asks for some. */
export const useImport = create<{ open: boolean; files?: Picked }>(() => ({ open: false }))

export function openImport(files?: Picked): void {
  useOpenDialog.setState({ dialog: undefined })
  useImport.setState({ open: true, files })
}
