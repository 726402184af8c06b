import { SlidersHorizontal } from 'lucide-react'
import { usedGames } from '#project/used-games'
import { preloadable } from '../../catalogue/preloading'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: ['/model/:game?'],
  help: 'library/models',
  ...preloadable(() => import('./ModelScreen')),
  rail: { label: 'Model', icon: SlidersHorizontal, href: paths.model(), group: 'measure', order: 2 },
  commands: (project) =>
    usedGames(project).map(({ id, name }) => ({
      label: `Model: ${name}`,
      icon: SlidersHorizontal,
      keywords: 'edit ranges weights tier bounds policy versions',
      href: paths.model(id),
    })),
}
