import { dateChangesSchema } from '../../games/mystery/schedule'
import { defineCollection } from '../collection'

/** By game id: the dates that depart from the weekly pattern. */
export const collection = defineCollection('schedules', dateChangesSchema)
