import { Map as MapIcon, Plus, Sparkles } from 'lucide-react'
import { lazy } from 'react'
import type { GameView } from '../view'

export const view: GameView = {
  id: 'levels',
  icon: MapIcon,
  Stage: lazy(() => import('./Stage')),
  Thumbnail: lazy(() => import('./Thumbnail')),
  Actions: lazy(() => import('./Actions')),
  ModelFields: lazy(() => import('./ModelFields')),
  sources: [
    {
      label: 'New level',
      icon: Plus,
      Dialog: lazy(() => import('../../screens/editor/levels/NewLevelDialog')),
    },
    { label: 'Generate levels', icon: Sparkles, Dialog: lazy(() => import('../../generate/GenerateDialog')) },
  ],
}
