import { TriangleAlert } from 'lucide-react'
import { lazy } from 'react'
import { paths } from '../../shell/paths'
import type { Screen } from '../screen'

export const screen: Screen = {
  routes: [paths.problems],
  Component: lazy(() => import('./ProblemsScreen')),
  rail: { label: 'Problems', icon: TriangleAlert, href: paths.problems, group: 'sequence', order: 2 },
}
