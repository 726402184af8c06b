import { defineCollection } from '#project/collection'
import { dateChangesSchema } from '../engine/schedule'

/** By game id: the dates that depart from the weekly pattern. */
export const schedules = defineCollection('schedules', dateChangesSchema)
