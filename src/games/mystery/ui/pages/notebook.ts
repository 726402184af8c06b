import { create } from 'zustand'
import { createJSONStorage, persist } from 'zustand/middleware'
import type { CardId } from '../../engine/case'

/** What a player has jotted down about one case. */
export interface Notes {
  /** The room marked, by `person:window`. */
  rooms: Record<string, number | undefined>
  /** By person. */
  hunches: Record<number, string>
  cited: CardId[]
  accused?: number
}

export const NO_NOTES: Notes = { rooms: {}, hunches: {}, cited: [] }

/** By the hash of the case. Notes outlast a reload but not the tab, and are never part of the project. */
const useNotebook = create(
  persist<Record<string, Notes>>(() => ({}), {
    name: 'mystery-notes',
    version: 1,
    storage: createJSONStorage(() => sessionStorage),
  }),
)

export function useNotes(caseHash: string): [Notes, (notes: Notes) => void] {
  const notes = useNotebook((notebook) => notebook[caseHash] ?? NO_NOTES)
  return [notes, (changed) => useNotebook.setState({ [caseHash]: changed })]
}
