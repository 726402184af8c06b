import { lazy } from 'react'
import { paths } from '../../shell/paths'
import type { Screen } from '../screen'

export const screen: Screen = {
  routes: ['/items/:game/:id'],
  Component: lazy(() => import('./ItemScreen')),
  under: paths.library(),
}
