import { preloadable } from '#ui/catalogue/preloading'
import type { Screen } from '#ui/catalogue/screen'
import { paths } from '#ui/routing/paths'

export const screen: Screen = {
  routes: ['/items/:game/:id/:mode'],
  help: 'rules',
  ...preloadable(() => import('./LevelScreen')),
  under: paths.library(),
}
