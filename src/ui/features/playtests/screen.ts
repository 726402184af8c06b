import { Users } from 'lucide-react'
import { usedGames } from '#project/used-games'
import { preloadable } from '../../catalogue/preloading'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'
import { viewPath, VIEWS } from './views'

export const screen: Screen = {
  routes: ['/playtests/:game?/:view?'],
  help: 'playtests',
  ...preloadable(() => import('./PlaytestsScreen')),
  rail: { label: 'Playtests', icon: Users, href: paths.playtests(), group: 'test', order: 1 },
  commands: (project) =>
    usedGames(project).flatMap(({ id, name }) =>
      VIEWS.map(({ value, label }) => ({
        label: `${label}: ${name}`,
        keywords: 'playtest players',
        icon: Users,
        href: viewPath(id, value),
      })),
    ),
}
