import { measurementKey } from '#core/rating'
import { rubricIn } from '#project/project'
import type { KeyedMeasurement } from '#workers/measurer'
import { loadMeasurements, saveMeasurements } from '../../storage/measurementStore'
import { measurer } from '../../store/measurements'
import { currentProject } from '../../store/project'
import { settledRatings } from '../../store/ratings'

/** Every stroke in the editor leaves a measurement behind. This many may gather before they are cleared out. */
const MAX_SPARE = 1000

let openId: string | undefined

/** Loads a project's measurements and keeps its new ones. Call what it gives once the project is open. */
export async function keepMeasurements(
  projectId: string,
  loading = loadMeasurements(projectId),
): Promise<() => Promise<void>> {
  const stored = await loading
  const keys = new Set(stored.map(([key]) => key))
  const save = (measurements: KeyedMeasurement[]) => {
    for (const [key] of measurements) keys.add(key)
    if (measurements.length > 0) void saveMeasurements(projectId, measurements)
  }
  openId = projectId
  measurer.connect(stored, save)

  return async () => {
    await settledRatings()
    if (openId !== projectId) return
    const inUse = measurementsInUse()
    if (stored.length > inUse.length + MAX_SPARE) return saveMeasurements(projectId, inUse, true)
    // Some were measured for another project, or for an import's preview.
    save(inUse.filter(([key]) => !keys.has(key)))
  }
}

function measurementsInUse(): KeyedMeasurement[] {
  const project = currentProject()
  return [...project.items.values()].flatMap((item): KeyedMeasurement[] => {
    const key = measurementKey(rubricIn(project, item.game), item.content)
    const measurement = measurer.cached(key)
    return measurement && !measurement.transient ? [[key, measurement]] : []
  })
}
