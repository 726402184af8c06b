import { GitCompareArrows } from 'lucide-react'
import { lazy } from 'react'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: [paths.compare()],
  help: 'review/comparing-versions',
  Component: lazy(() => import('./CompareScreen')),
  under: paths.projects,
  commands: () => [
    {
      label: 'Compare with another version',
      icon: GitCompareArrows,
      keywords: 'diff changes zip folder restore point',
      href: paths.compare(),
    },
  ],
}
