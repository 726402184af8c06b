import { Gamepad2 } from 'lucide-react'
import { lazy } from 'react'
import { isJsonObject } from '#core/json'
import { defineView } from '#ui/catalogue/view'
import { game } from '../game'

export const view = defineView({
  game,
  icon: Gamepad2,
  Stage: lazy(() => import('./Stage')),
  ModelFields: lazy(() => import('./ModelFields')),
  Thumbnail: lazy(() => import('./Thumbnail')),
  Actions: lazy(() => import('./Actions')),
  exports: [
    {
      label: 'Levels as text, in this order',
      suits: ({ source }) => isJsonObject(source) && ['grid', 'sokoban'].includes(String(source.format)),
      run: async (items) => (await import('./exportLevels')).exportLevels(items),
    },
  ],
})
