import { PencilRuler } from 'lucide-react'
import { preloadable } from '#ui/catalogue/preloading'
import type { Screen } from '#ui/catalogue/screen'
import { LEVELS } from '../game'
import { editorPath } from './paths'

export const screen: Screen = {
  routes: ['/editor/:id?'],
  help: 'level-packs/the-editor',
  ...preloadable(() => import('./editor/EditorScreen')),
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
