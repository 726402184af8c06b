import { makeJson, sameJson } from '#core/json'
import { slug } from '#core/text'
import { download } from '#ui/kit/transfer'
import type { FittedPopulation } from '../../engine/fit/fitted-population'
import { savedPopulations } from '../../project/collections'
import type { PresetStore } from '../controls/presets'

export const POPULATIONS: PresetStore<FittedPopulation> = {
  noun: 'population',
  presets: new Map(),
  collection: savedPopulations,
  stamp: (population) => population,
  fileSchema: savedPopulations.schema,
  matches: sameJson,
}

export function exportPopulation(population: FittedPopulation): void {
  download(`${slug(population.name) || 'population'}.json`, makeJson(population), 'application/json')
}
