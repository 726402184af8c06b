import { lazy } from 'react'
import type { Screen } from '#ui/catalogue/screen'
import { paths } from '#ui/routing/paths'

export const screen: Screen = {
  routes: ['/items/:game/:id/:mode'],
  help: 'rules',
  Component: lazy(() => import('./LevelScreen')),
  under: paths.library(),
}
