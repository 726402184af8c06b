import { createContext, useContext } from 'react'

/** The open dialog that a component lies in, if any. Shortcuts reach only their own layer. */
export const DialogLayer = createContext<HTMLElement | null>(null)

/** Holds what floats over the page, so that it lies within a landmark. */
export const FloatingLayer = createContext<HTMLElement | null>(null)

/** Where menus, popovers and tooltips are mounted. */
export function useLayer(): HTMLElement | null {
  const dialog = useContext(DialogLayer)
  const floating = useContext(FloatingLayer)
  return dialog ?? floating
}
