import { Gamepad2 } from 'lucide-react'
import { lazy } from 'react'
import { defineView } from '#ui/catalogue/view'
import { game } from '../game'

export const view = defineView({
  game,
  icon: Gamepad2,
  Stage: lazy(() => import('./Stage')),
  ModelFields: lazy(() => import('./ModelFields')),
  Thumbnail: lazy(() => import('./Thumbnail')),
  Actions: lazy(() => import('./Actions')),
})
