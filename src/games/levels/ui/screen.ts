import { PencilRuler } from 'lucide-react'
import { lazy } from 'react'
import type { Screen } from '#ui/catalogue/screen'
import { LEVELS } from '../game'
import { editorPath } from './paths'

export const screen: Screen = {
  routes: ['/editor/:id?'],
  help: 'level-packs/the-editor',
  Component: lazy(() => import('./editor/EditorScreen')),
  gameId: LEVELS,
  rail: {
    label: 'Level editor',
    icon: PencilRuler,
    href: editorPath(),
    group: 'measure',
    order: 1,
    invitation: 'Draw a level',
  },
}
