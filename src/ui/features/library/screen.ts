import { LibraryBig } from 'lucide-react'
import { lazy } from 'react'
import { usedGames } from '#project/used-games'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: ['/library'],
  help: 'library',
  Component: lazy(() => import('./LibraryScreen')),
  rail: { label: 'Library', icon: LibraryBig, href: paths.library(), group: 'measure', order: 0 },
  commands: (project) =>
    usedGames(project).map(({ id, name }) => ({
      label: `Library: ${name}`,
      icon: LibraryBig,
      href: paths.library(id),
    })),
}
