import { PencilRuler } from 'lucide-react'
import { lazy } from 'react'
import { paths } from '../../shell/paths'
import type { Screen } from '../screen'

export const screen: Screen = {
  routes: ['/editor/:id?'],
  Component: lazy(() => import('./EditorScreen')),
  rail: { label: 'Level editor', icon: PencilRuler, href: paths.editor(), group: 'measure', order: 1 },
}
