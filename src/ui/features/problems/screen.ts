import { TriangleAlert } from 'lucide-react'
import { preloadable } from '../../catalogue/preloading'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: ['/problems/:view?'],
  help: 'problems',
  ...preloadable(() => import('./ProblemsScreen')),
  rail: { label: 'Problems', icon: TriangleAlert, href: paths.problems, group: 'sequence', order: 2 },
}
