import { gameFolder } from '#project/files/paths'
import { LEVELS } from '../game'

export const MANIFEST = 'index.json'
export const PROGRESSION = 'progression/index.json'
export const LEVEL_MODEL = 'difficulty.model.v1.json'
export const FOCUS_FILE = `${gameFolder(LEVELS)}/focus.json`
export const PLANS_FILE = `${gameFolder(LEVELS)}/plans.json`
