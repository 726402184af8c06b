import { TrendingUp } from 'lucide-react'
import { preloadable } from '../../catalogue/preloading'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: ['/ramp/:game?/:track?'],
  help: 'tracks',
  ...preloadable(() => import('./RampScreen')),
  rail: { label: 'Ramp', icon: TrendingUp, href: paths.ramp(), group: 'sequence', order: 0 },
  commands: (project) =>
    [...project.tracks.values()].map(({ game, id, title }) => ({
      label: `Track: ${title} (${project.games.get(game)?.name})`,
      icon: TrendingUp,
      keywords: 'ramp progression arrange',
      href: paths.ramp(game, id),
    })),
}
