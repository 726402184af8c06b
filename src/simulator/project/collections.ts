import { defineCollection } from '#project/collection'
import { populationSchema } from '../engine/fit/fitted-population'
import { ruleSetSchema } from '../engine/rule-schema'
import { childFileSchema } from '../engine/traits'

export const savedChildren = defineCollection('children', childFileSchema)
export const savedPopulations = defineCollection('populations', populationSchema)
export const savedRuleSets = defineCollection('rule-sets', ruleSetSchema)
