import { pathOf } from '#ui/routing/paths'

export const mysteryPaths = {
  cases: '/mystery',
  tiers: '/mystery/tiers',
  schedule: (date?: string) => pathOf('mystery', 'schedule', date),
  play: (itemId: string) => pathOf('mystery', 'play', itemId),
  day: (date: string) => pathOf('mystery', 'day', date),
}
