import { playtestSchema } from '../../core/playtest/playtest'
import { defineCollection } from '../collection'

/** One for each game, under the game's id. */
export const collection = defineCollection('playtests', playtestSchema)
