import type { OwnFiles } from '#core/game'

export const MANIFEST = 'index.json'
export const PROGRESSION = 'progression/index.json'
export const LEVEL_MODEL = 'difficulty.model.v1.json'
export const FOCUS_FILE = 'studio/games/levels/focus.json'
export const PLANS_FILE = 'studio/games/levels/plans.json'
export const WITHHELD_MANIFEST = 'studio/games/levels/withheld-manifest.json'
export const WITHHELD_PROGRESSION = 'studio/games/levels/withheld-progression.json'

const INDEX_PATHS = [MANIFEST, PROGRESSION, LEVEL_MODEL]
const PACK_PART = /\.(level|behavior|rules|theme)\.json$/i

export const LEVEL_FILES: OwnFiles = {
  modelPath: LEVEL_MODEL,
  indexPaths: INDEX_PATHS,
  includes: (path) => INDEX_PATHS.includes(path.toLowerCase()) || PACK_PART.test(path),
  pathOfPart: (itemId, part = 'level.json') => `${itemId}.${part}`,
  defaultTrack(headers) {
    const id = headers.get('progression')?.defaultTrack
    return typeof id === 'string' ? id : undefined
  },
}
