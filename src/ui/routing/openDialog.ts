import { createElement, type ComponentType, type ReactElement } from 'react'
import { create } from 'zustand'

export const useOpenDialog = create<{ dialog?: ReactElement }>(() => ({}))

/** Opens a dialog that belongs to no screen, as from a shortcut or a search result. It replaces any other such. */
export function openDialog(Dialog: ComponentType<{ onClose: () => void }>): void {
  function onClose(): void {
    if (useOpenDialog.getState().dialog === dialog) useOpenDialog.setState({ dialog: undefined })
  }
  const dialog: ReactElement = createElement(Dialog, { onClose })
  useOpenDialog.setState({ dialog })
}
