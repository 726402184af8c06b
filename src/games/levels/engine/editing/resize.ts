import { sameJson } from '#core/json'
import type { Cell, Pack } from '../pack'
import { clashingRifts, fitting, mapValues } from './fitting'
import { clearStart, removeObjects } from './objects'
import type { Size } from './packs'
import { homeOf } from './routes'

/** The part of the board that stays put: 0 is the west or north side, 0.5 the middle, 1 the east or south. */
type Anchor = Cell

/**
 * Objects that fall off the board are removed, and a route ends where it would leave it. The start, rifts'
 * targets and times move to the nearest that is left. Of two rifts that this brings together, the first stays.
 */
export function resize(pack: Pack, size: Size, anchor: Anchor = { x: 0, y: 0 }): Pack {
  const { map } = pack.level
  const dx = Math.trunc((size.width - map.width) * anchor.x)
  const dy = Math.trunc((size.height - map.height) * anchor.y)
  const framed = { ...pack, level: { ...pack.level, map: { ...map, ...size } } }
  if (sameJson(framed.level.map, map)) return pack

  const { nearest, stays, fitComponent, fitPolicy } = fitting(framed, dx, dy)
  const lost = pack.level.instances.filter((instance) => !stays(homeOf(pack, instance)))
  const { level, behavior, ...others } = removeObjects(framed, lost)
  const fitted = {
    level: {
      ...level,
      map: { ...level.map, start: nearest(map.start) },
      archetypes: mapValues(level.archetypes, (archetype) => ({
        ...archetype,
        components: archetype.components.map(fitComponent),
      })),
      instances: level.instances.map((instance) => ({ ...instance, position: nearest(instance.position) })),
    },
    behavior: { ...behavior, policies: mapValues(behavior.policies, fitPolicy) },
    ...others,
  }
  const clashed = new Set(clashingRifts(pack).map(({ id }) => id))
  return clearStart(
    removeObjects(
      fitted,
      clashingRifts(fitted).filter(({ id }) => !clashed.has(id)),
    ),
  )
}
