import { BookOpen } from 'lucide-react'
import { lazy } from 'react'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: ['/manual/:page?/:anchor?'],
  help: 'README',
  Component: lazy(() => import('./ManualScreen')),
  rail: { label: 'Manual', icon: BookOpen, href: paths.manual(), group: 'end', order: 2 },
}
