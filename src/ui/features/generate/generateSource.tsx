import { Sparkles } from 'lucide-react'
import { lazy } from 'react'
import type { ItemSource } from '../../catalogue/view'

const GenerateDialog = lazy(() => import('./GenerateDialog'))

/** The entry in menus and in search that opens the Generate dialog for a game. */
export function generateSource(gameId: string, noun: string): ItemSource {
  return {
    label: `Generate ${noun}s`,
    icon: Sparkles,
    Dialog: ({ onClose }) => <GenerateDialog gameId={gameId} onClose={onClose} />,
  }
}
