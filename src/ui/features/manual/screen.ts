import { BookOpen } from 'lucide-react'
import { preloadable } from '../../catalogue/preloading'
import type { Screen } from '../../catalogue/screen'
import { paths } from '../../routing/paths'

export const screen: Screen = {
  routes: ['/manual/:page?/:anchor?'],
  help: 'README',
  ...preloadable(() => import('./ManualScreen')),
  rail: { label: 'Manual', icon: BookOpen, href: paths.manual(), group: 'end', order: 2 },
}
