import { isJsonObject } from '#core/json'
import type { KeyedMeasurement } from '#workers/measurer'
import { atomically, chunksOf, database, startingWith } from './database'
import { randomId } from './ids'

// This is only a cache: what cannot be read or written is measured again, so failures are not reported.

export async function loadMeasurements(projectId: string): Promise<KeyedMeasurement[]> {
  try {
    return (await (await database()).getAll('measurements', startingWith(projectId))).flat().filter(isKeyed)
  } catch {
    return []
  }
}

/** With `replace`, these are all that is kept for the project. */
export async function saveMeasurements(
  projectId: string,
  measurements: KeyedMeasurement[],
  replace = false,
): Promise<void> {
  try {
    const transaction = (await database()).transaction('measurements', 'readwrite')
    await atomically(transaction, async () => {
      if (replace) await transaction.store.delete(startingWith(projectId))
      for (const chunk of chunksOf(measurements)) await transaction.store.put(chunk, [projectId, randomId()])
    })
  } catch {
    return
  }
}

function isKeyed(stored: unknown): stored is KeyedMeasurement {
  if (!Array.isArray(stored) || typeof stored[0] !== 'string' || !isJsonObject(stored[1])) return false
  const { verdict, metrics, mechanics, gates, problems, warnings } = stored[1]
  return (
    typeof verdict === 'string' &&
    isJsonObject(metrics) &&
    [mechanics, gates, problems, warnings].every(Array.isArray)
  )
}
