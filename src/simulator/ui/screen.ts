import { Baby } from 'lucide-react'
import { lazy } from 'react'
import { preloadable } from '#ui/catalogue/preloading'
import type { Screen } from '#ui/catalogue/screen'
import { VIEWS } from './views'

export const screen: Screen = {
  routes: ['/simulator/:view?'],
  help: 'adaptive',
  ...preloadable(() => import('./SimulatorScreen')),
  rail: {
    label: 'Simulator',
    icon: Baby,
    href: '/simulator',
    group: 'test',
    order: 2,
    invitation: 'Simulate a child',
  },
  source: {
    fileKind: 'A log of children’s attempts',
    Dialog: lazy(() => import('./replay/DroppedLog')),
    records: {
      kind: 'attempts',
      hint: 'Each row is a child’s attempt, and adaptive rules are replayed over them.',
      tasks: 'simulator',
    },
  },
  commands: () =>
    VIEWS.map(({ id, label }) => ({
      label: `Simulator: ${label}`,
      icon: Baby,
      keywords: 'adaptive difficulty children rules',
      href: `/simulator/${id}`,
    })),
}
