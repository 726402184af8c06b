import { CalendarDays, Fingerprint, Scale } from 'lucide-react'
import { preloadable } from '#ui/catalogue/preloading'
import type { Screen } from '#ui/catalogue/screen'
import { MYSTERY } from '../engine/terms'
import { mysteryPaths } from './paths'

export const screen: Screen = {
  routes: ['/mystery/:page?/:id?'],
  help: 'mystery',
  ...preloadable(() => import('./pages/MysteryScreen')),
  gameId: MYSTERY,
  rail: { label: 'Mystery', icon: Fingerprint, href: mysteryPaths.cases, group: 'games', order: 1 },
  commands: () => [
    { label: 'Mystery tiers', icon: Scale, keywords: 'profiles balance test', href: mysteryPaths.tiers },
    {
      label: 'Mystery schedule',
      icon: CalendarDays,
      keywords: 'calendar daily week',
      href: mysteryPaths.schedule(),
    },
  ],
}
