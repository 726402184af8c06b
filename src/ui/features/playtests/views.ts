import { pathOf } from '../../routing/paths'

export const VIEWS = [
  { value: 'results', label: 'Results' },
  { value: 'compare', label: 'Compare playtests' },
  { value: 'fit', label: 'Measured against observed' },
  { value: 'calibration', label: 'Calibration' },
  { value: 'forecast', label: 'Cohort forecast' },
] as const

export type View = (typeof VIEWS)[number]['value']

export function viewPath(gameId: string, view: View): string {
  return pathOf('playtests', gameId, view === 'results' ? undefined : view)
}
