import { TriangleAlert } from 'lucide-react'
import { lazy } from 'react'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: ['/problems/:view?'],
  help: 'problems',
  Component: lazy(() => import('./ProblemsScreen')),
  rail: { label: 'Problems', icon: TriangleAlert, href: paths.problems, group: 'sequence', order: 2 },
}
