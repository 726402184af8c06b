import { defineCollection } from '#project/collection'
import { ruleSetSchema } from '../engine/rule-schema'
import { traitsSchema } from '../engine/traits'

export const savedChildren = defineCollection('children', traitsSchema)
export const savedRuleSets = defineCollection('rule-sets', ruleSetSchema)
