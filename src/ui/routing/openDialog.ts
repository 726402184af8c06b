import { createElement, type ComponentType, type ReactElement } from 'react'
import { create } from 'zustand'

export const useOpenDialog = create<{ dialog?: ReactElement }>(() => ({}))

/** Opens a dialog that belongs to no screen, as from a shortcut or a search result. It replaces any other such. */
export function openDialog<Props extends object>(
  Dialog: ComponentType<NoInfer<Props> & { onClose: () => void }>,
  props = {} as Props,
): void {
  function onClose(): void {
    if (useOpenDialog.getState().dialog === dialog) useOpenDialog.setState({ dialog: undefined })
  }
  const dialog: ReactElement = createElement(Dialog, { ...props, onClose })
  useOpenDialog.setState({ dialog })
}
