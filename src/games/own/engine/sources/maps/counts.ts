import { isSolverMetric } from '../../metrics'

/** Where a name is used for several of these, the first keeps it. */
const CATEGORIES = ['objects', 'cells', 'tiles', 'field'] as const

/** What was counted in a map, by category and name. */
export type Counts = Record<(typeof CATEGORIES)[number], Map<string, number>>

export function noCounts(): Counts {
  return { objects: new Map(), cells: new Map(), tiles: new Map(), field: new Map() }
}

export function addCount(counts: Map<string, number>, name: string, amount = 1): void {
  const sum = (counts.get(name) ?? 0) + amount
  if (name !== '' && Number.isFinite(sum)) counts.set(name, sum)
}

/** The id of a field's metric where its name is taken. */
export const fieldMetric = (name: string) => `${name} (field)`

function isReserved(id: string): boolean {
  return ['width', 'height', 'objects'].includes(id) || isSolverMetric(id) || id in Object.prototype
}

/** Each map's metrics by id. A name that is taken gets its category, as in `Coin (tiles)`, in every map alike. */
export function metricsOf(maps: readonly Counts[]): Record<string, number>[] {
  const taken = new Set<string>()
  const metrics = maps.map((): Record<string, number> => ({}))
  for (const category of CATEGORIES) {
    const ids = new Map<string, string>()
    for (const [at, counts] of maps.entries()) {
      for (const [name, value] of counts[category]) {
        if (!ids.has(name)) {
          let id = name
          while (taken.has(id) || isReserved(id)) id += ` (${category})`
          taken.add(id)
          ids.set(name, id)
        }
        metrics[at]![ids.get(name)!] = value
      }
    }
  }
  return metrics
}
