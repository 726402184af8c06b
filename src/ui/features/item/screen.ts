import { preloadable } from '../../catalogue/preloading'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: ['/items/:game/:id'],
  help: 'library',
  ...preloadable(() => import('./ItemScreen')),
  under: paths.library(),
}
