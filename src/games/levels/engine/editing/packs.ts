import { buildPack } from '../build'
import type { Pack } from '../pack'

export interface Size {
  width: number
  height: number
  timeDepth: number
}

/** An empty room with a start and no exit, as all four files that the game loads. */
export function newPack(id: string, name: string, size: Size): Pack {
  return buildPack({
    id,
    name,
    ...size,
    start: { x: 0, y: Math.floor(size.height / 2) },
    exits: [],
    walls: [],
    boxes: [],
    guards: [],
    tunnels: [],
    riftDelta: 3,
    maxPushChain: 2,
    allowPull: true,
    watch: { range: 2, delay: 1 },
  })
}

/** The level file names itself, apart from the manifest. */
export function setMeta(pack: Pack, meta: { id?: string; name?: string }): Pack {
  return { ...pack, level: { ...pack.level, meta: { ...pack.level.meta, ...meta } } }
}

export function setRules<Section extends 'rift' | 'interaction' | 'detection'>(
  pack: Pack,
  section: Section,
  change: Partial<Pack['rules'][Section]>,
): Pack {
  return { ...pack, rules: { ...pack.rules, [section]: { ...pack.rules[section], ...change } } }
}
