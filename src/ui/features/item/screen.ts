import { lazy } from 'react'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: ['/items/:game/:id'],
  help: 'library',
  Component: lazy(() => import('./ItemScreen')),
  under: paths.library(),
}
