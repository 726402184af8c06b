import { House } from 'lucide-react'
import { lazy } from 'react'
import { paths } from '../../shell/paths'
import type { Screen } from '../screen'

export const screen: Screen = {
  routes: [paths.home],
  Component: lazy(() => import('./HomeScreen')),
  rail: { label: 'Home', icon: House, href: paths.home, group: 'start', order: 0 },
}
