import { House, Signpost } from 'lucide-react'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'
import { startTour } from '../tour/state'
import { HomeScreen } from './HomeScreen'

/** The one screen that is not lazy, since it is the first. */
export const screen: Screen = {
  routes: [paths.home],
  help: 'guide-designer',
  Component: HomeScreen,
  rail: { label: 'Home', icon: House, href: paths.home, group: 'start', order: 0 },
  commands: () => [
    { label: 'Take the tour', icon: Signpost, keywords: 'help tutorial sample', run: startTour },
  ],
}
