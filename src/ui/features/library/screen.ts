import { LibraryBig } from 'lucide-react'
import { lazy } from 'react'
import { gamesOf } from '#project/project'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: ['/library'],
  Component: lazy(() => import('./LibraryScreen')),
  rail: { label: 'Library', icon: LibraryBig, href: paths.library(), group: 'measure', order: 0 },
  commands: (project) =>
    gamesOf(project).map(({ id, name }) => ({
      label: `Library: ${name}`,
      icon: LibraryBig,
      href: paths.library(id),
    })),
}
