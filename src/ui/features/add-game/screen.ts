import { Plus } from 'lucide-react'
import { preloadable } from '../../catalogue/preloading'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: [paths.addGame],
  help: 'projects/importing',
  ...preloadable(() => import('./AddGameScreen')),
  rail: { label: 'Add a game', icon: Plus, href: paths.addGame, group: 'games', order: 9 },
}
