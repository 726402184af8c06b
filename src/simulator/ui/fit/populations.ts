import { sameJson } from '#core/json'
import type { FittedPopulation } from '../../engine/fit/fitted-population'
import { savedPopulations } from '../../project/collections'
import { offerWayBack, usePresets, type SetupStore } from '../controls/presets'
import type { Simulator } from '../useSetup'

export const POPULATIONS: SetupStore<FittedPopulation> = {
  noun: 'population',
  presets: new Map(),
  collection: savedPopulations,
  stamp: (population) => population,
  matches: sameJson,
  asSetup: (population) => ({ population }),
}

export function useChoosePopulation({ setup: { population }, change }: Simulator) {
  const entries = usePresets(POPULATIONS)
  return (next: FittedPopulation | undefined): void => {
    change({ population: next })
    if (population && !sameJson(next, population)) offerWayBack(POPULATIONS, entries, population)
  }
}
