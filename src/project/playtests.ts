import { playtestSchema } from '#core/playtest/playtest'
import { defineCollection } from './collection'

/** One for each game, under the game's id. */
export const playtests = defineCollection('playtests', playtestSchema)
