import { sameJson } from '#core/json'
import { entryOf, type Archetype, type Component, type Instance, type Pack } from '../pack'
import { freeName, withEntry, withoutEntry } from './tables'

/** The components that carry no data. */
export type Trait = 'BlocksMovement' | 'BlocksVision' | 'Pushable' | 'Pullable' | 'Exit' | 'TimePersistent'

export function archetypeOf(pack: Pack, instance: Instance): Archetype | undefined {
  return entryOf(pack.level.archetypes, instance.archetype)
}

export function componentOf(archetype: Archetype | undefined, kind: string): Component | undefined {
  return archetype?.components.find((component) => component.kind === kind)
}

export function hasTrait(archetype: Archetype | undefined, trait: Trait): boolean {
  return componentOf(archetype, trait) !== undefined
}

/** Whether the two play alike. How they are drawn and the order of their components do not count. */
export function playAlike(a: Archetype, b: Archetype): boolean {
  const within = (some: Archetype, all: Archetype) =>
    some.components.every((component) => all.components.some((other) => sameJson(component, other)))
  return a.kind === b.kind && within(a, b) && within(b, a)
}

export function withArchetypes(pack: Pack, archetypes: Pack['level']['archetypes']): Pack {
  return { ...pack, level: { ...pack.level, archetypes } }
}

/** The pack's own archetype that plays like `wanted`, which keeps the game's art. Failing that, `wanted` is added. */
export function adoptArchetype(pack: Pack, wanted: Archetype): { pack: Pack; name: string } {
  const { archetypes } = pack.level
  const [own] = Object.entries(archetypes).find(([, archetype]) => playAlike(archetype, wanted)) ?? []
  if (own !== undefined) return { pack, name: own }
  const name = freeName(archetypes, wanted.kind)
  return { pack: withArchetypes(pack, withEntry(archetypes, name, wanted)), name }
}

/**
 * Changes the components of one object. Components belong to an archetype, so the object is given a
 * variant, and those that shared its archetype stay as they were.
 */
export function reshape(pack: Pack, id: string, change: (components: Component[]) => Component[]): Pack {
  const { archetypes, instances } = pack.level
  const instance = instances.find((other) => other.id === id)
  const archetype = instance && archetypeOf(pack, instance)
  if (!instance || !archetype) return pack
  const variant = { ...archetype, components: change(archetype.components) }
  if (sameJson(variant, archetype)) return pack

  const shared = instances.some((other) => other !== instance && other.archetype === instance.archetype)
  const [twin] = Object.entries(archetypes).find(([, other]) => isTwin(other, variant)) ?? []
  const name =
    twin ?? (shared ? freeName(archetypes, instance.archetype.replace(/-\d+$/, '')) : instance.archetype)
  const level = {
    ...pack.level,
    archetypes: twin === undefined ? withEntry(archetypes, name, variant) : archetypes,
    instances: instances.map((other) => (other === instance ? { ...other, archetype: name } : other)),
  }
  // A twin holds everything that the old archetype did, so nothing is lost with it.
  return shared || name === instance.archetype
    ? { ...pack, level }
    : withArchetypes({ ...pack, level }, withoutEntry(level.archetypes, instance.archetype))
}

function isTwin(a: Archetype, b: Archetype): boolean {
  return playAlike(a, b) && sameJson({ ...a, components: [] }, { ...b, components: [] })
}

export function setTrait(pack: Pack, id: string, trait: Trait, present: boolean): Pack {
  return reshape(pack, id, (components) => {
    if (!present) return components.filter(({ kind }) => kind !== trait)
    return components.some(({ kind }) => kind === trait) ? components : [...components, { kind: trait }]
  })
}
