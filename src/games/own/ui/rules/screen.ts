import { ScrollText } from 'lucide-react'
import { preloadable } from '#ui/catalogue/preloading'
import type { Screen } from '#ui/catalogue/screen'
import { OWN } from '../../game'
import { rulesPath } from './path'

export const screen: Screen = {
  routes: ['/rules/:game?/:item?'],
  help: 'rules',
  ...preloadable(() => import('./RulesScreen')),
  gameId: OWN,
  rail: { label: 'Rules', icon: ScrollText, href: rulesPath(), group: 'measure', order: 1 },
}
