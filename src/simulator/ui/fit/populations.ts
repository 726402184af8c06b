import { makeJson, sameJson } from '#core/json'
import { slug } from '#core/text'
import { toast } from '#ui/kit/toast'
import { download } from '#ui/kit/transfer'
import type { FittedPopulation } from '../../engine/fit/fitted-population'
import { savedPopulations } from '../../project/collections'
import { usePresets, type PresetStore } from '../controls/presets'
import { changeSetup, type Simulator } from '../useSetup'

export const POPULATIONS: PresetStore<FittedPopulation> = {
  noun: 'population',
  presets: new Map(),
  collection: savedPopulations,
  stamp: (population) => population,
  fileSchema: savedPopulations.schema,
  matches: sameJson,
}

/** A population that is not saved lives only in the link, so leaving it can be undone. */
export function useChoosePopulation({ setup: { population }, change }: Simulator) {
  const entries = usePresets(POPULATIONS)
  return (next: FittedPopulation | undefined): void => {
    change({ population: next })
    if (!population || sameJson(next, population) || entries.some(({ matches }) => matches(population)))
      return
    toast(`Put away “${population.name}”, which was not saved`, {
      action: { label: 'Undo', run: () => changeSetup({ population }) },
    })
  }
}

export function exportPopulation(population: FittedPopulation): void {
  download(`${slug(population.name) || 'population'}.json`, makeJson(population), 'application/json')
}
