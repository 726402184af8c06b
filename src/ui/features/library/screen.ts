import { LibraryBig } from 'lucide-react'
import { usedGames } from '#project/used-games'
import { preloadable } from '../../catalogue/preloading'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: ['/library'],
  help: 'library',
  ...preloadable(() => import('./LibraryScreen')),
  rail: { label: 'Library', icon: LibraryBig, href: paths.library(), group: 'measure', order: 0 },
  commands: (project) =>
    usedGames(project).map(({ id, name }) => ({
      label: `Library: ${name}`,
      icon: LibraryBig,
      href: paths.library(id),
    })),
}
