import { isJsonObject, jsonOrNothing } from '#core/json'
import type { KeptFiles } from '#core/loader'
import { decodeText } from '#core/text'

export const ICONS = 'icons'
export const DEFAULT_ICON_PACK = 'default-mono'

const ICON_PACK = /^icons\/(.+)\.pack\.json$/
const DEFAULT_SYMBOLS = ['player', 'pastSelf', 'wall', 'box', 'exit', 'enemy', 'rift', 'danger']

/** The symbols of each icon pack, by its id. One that cannot be read is absent. */
export type IconPacks = ReadonlyMap<string, ReadonlySet<string>>

/** What a folder with no `icons/` is assumed to find in the game. */
export const GAME_ICONS: IconPacks = new Map([[DEFAULT_ICON_PACK, new Set(DEFAULT_SYMBOLS)]])

export function isIconPack(path: string): boolean {
  return ICON_PACK.test(path)
}

const known = new WeakMap<KeptFiles, IconPacks>()

export function iconPacksIn(files: KeptFiles): IconPacks {
  let packs = known.get(files)
  if (!packs) known.set(files, (packs = readIconPacks(files)))
  return packs
}

function readIconPacks(files: KeptFiles): IconPacks {
  const paths = [...files.keys()].filter((path) => path.startsWith(`${ICONS}/`)).sort()
  if (paths.length === 0) return GAME_ICONS
  const packs = new Map<string, Set<string>>()
  for (const path of paths.filter(isIconPack)) {
    const json = jsonOrNothing(decodeText(files.get(path)!.bytes))
    const slots = isJsonObject(json) && json.slots
    if (isJsonObject(slots)) packs.set(ICON_PACK.exec(path)![1]!, new Set(Object.keys(slots)))
  }
  return packs
}
