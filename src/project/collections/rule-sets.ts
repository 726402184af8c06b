import { ruleSetSchema } from '../../adaptive/rules'
import { defineCollection } from '../collection'

export const collection = defineCollection('rule-sets', ruleSetSchema)
