import { GitCompareArrows } from 'lucide-react'
import { preloadable } from '../../catalogue/preloading'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: [paths.compare()],
  help: 'review/comparing-versions',
  ...preloadable(() => import('./CompareScreen')),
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
