import { useEffect, useState } from 'react'
import { rate, type Rating, type Rubric } from '#core/rating'
import { measureUnder } from '../../store/measurements'
import type { BatchEntry } from './batch'

/** An entry with its rating, to be shown on a card. */
export interface Candidate extends BatchEntry {
  rating: Rating
}

/** Those of the entries that are measured. The others follow. An entry is only ever shown under the model that made it. */
export function useCandidates(entries: readonly BatchEntry[], rubric: Rubric): Candidate[] {
  const [rated, setRated] = useState<ReadonlyMap<BatchEntry, Candidate>>(new Map())
  const [asked] = useState(() => new WeakSet<BatchEntry>())
  useEffect(() => {
    const unasked = entries.filter((entry) => !asked.has(entry) && asked.add(entry))
    if (unasked.length === 0) return
    const contents = unasked.map(({ item }) => item.content)
    void measureUnder(rubric, contents, { priority: 'urgent' }).then((measurements) => {
      const fresh = measurements.map((measurement, at) => {
        const entry = unasked[at]!
        const rating = rate(rubric, { ...measurement, gates: entry.gates ?? measurement.gates })
        return [entry, { ...entry, rating }] as const
      })
      setRated((known) => new Map([...known, ...fresh]))
    })
  }, [entries, rubric, asked])
  return entries.flatMap((entry) => rated.get(entry) ?? [])
}
