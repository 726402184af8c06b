import { Map as MapIcon, Plus } from 'lucide-react'
import { lazy } from 'react'
import { defineView } from '#ui/catalogue/view'
import { generateSource } from '#ui/features/generate/generateSource'
import { game } from '../game'

export const view = defineView({
  game,
  icon: MapIcon,
  description:
    'Level packs of He Walks Unseen, a stealth puzzle across space and time, with an editor to draw them.',
  help: 'level-packs/how-a-level-is-scored',
  Stage: lazy(() => import('./Stage')),
  Thumbnail: lazy(() => import('./Thumbnail')),
  Actions: lazy(() => import('./Actions')),
  ModelFields: lazy(() => import('./ModelFields')),
  loadSettingNames: async () => (await import('./settingNames')).SETTING_NAMES,
  sources: [
    {
      label: 'New level',
      icon: Plus,
      Dialog: lazy(() => import('./editor/manage/NewLevelDialog')),
    },
    generateSource(game.id, 'level'),
  ],
  loadGenerator: async () => (await import('./generator')).generator,
})
