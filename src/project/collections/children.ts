import { traitsSchema } from '../../adaptive/traits'
import { defineCollection } from '../collection'

export const collection = defineCollection('children', traitsSchema)
