import { Baby } from 'lucide-react'
import { lazy } from 'react'
import type { Screen } from '#ui/catalogue/screen'
import { VIEWS } from './views'

export const screen: Screen = {
  routes: ['/simulator/:view?'],
  Component: lazy(() => import('./SimulatorScreen')),
  rail: {
    label: 'Simulator',
    icon: Baby,
    href: '/simulator',
    group: 'test',
    order: 2,
    invitation: 'Simulate a child',
  },
  commands: () =>
    VIEWS.map(({ id, label }) => ({
      label: `Simulator: ${label}`,
      icon: Baby,
      keywords: 'adaptive difficulty children rules',
      href: `/simulator/${id}`,
    })),
}
