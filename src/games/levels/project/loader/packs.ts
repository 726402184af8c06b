import { isJsonObject, type JsonObject } from '#core/json'
import type { KeptFiles } from '#core/loader'
import type { Problem } from '#core/result'
import { jsonPath } from '#core/schema'
import { setProfile } from '../../engine/editing/detection'
import { clashingRifts, fitPolicies } from '../../engine/editing/fitting'
import { withEntry, withoutEntry } from '../../engine/editing/tables'
import {
  entryOf,
  MIN_PROFILE_DELAY,
  packSchema,
  PLAIN_THEME,
  pointsOf,
  type Archetype,
  type Pack,
  type Policy,
} from '../../engine/pack'
import { isKnownComponent } from '../../engine/rules/piece'
import { DEFAULT_ICON_PACK, iconPacksIn, type IconPacks } from './icons'

/** Something that the game refuses in a pack that the studio can measure. `file` is the part, such as `level.json`. */
export interface PackFault extends Problem {
  file: string
  /** The same for the same fault before and after an edit. */
  name: string
  /** What `fix` says. Absent where only the designer can choose. */
  mend?: (pack: Pack) => Pack
}

export function packFaults(pack: Pack, icons: IconPacks): PackFault[] {
  return [
    ...themeFaults(pack, icons),
    ...archetypeFaults(pack, icons),
    ...riftFaults(pack),
    ...behaviorFaults(pack),
  ]
}

function* themeFaults({ theme }: Pack, icons: IconPacks): Generator<PackFault> {
  const [first = DEFAULT_ICON_PACK] = icons.keys()
  const plain = { ...PLAIN_THEME, iconPackId: icons.has(DEFAULT_ICON_PACK) ? DEFAULT_ICON_PACK : first }
  const file = 'theme.json'
  if (!isJsonObject(theme)) {
    const mend = (pack: Pack) => ({ ...pack, theme: plain })
    yield {
      file,
      name: 'theme',
      cause: 'The file is missing, or holds no JSON object',
      fix: 'Add a plain theme.',
      mend,
    }
    return
  }
  const fault = (field: keyof typeof plain, cause: string): PackFault => ({
    file,
    name: `theme ${field}`,
    place: field,
    cause,
    fix: `Set "${field}" to ${JSON.stringify(plain[field])}.`,
    mend: (pack) => ({ ...pack, theme: { ...(pack.theme as JsonObject), [field]: plain[field] } }),
  })
  const { schemaVersion, id, iconPackId } = theme
  if (schemaVersion !== 1) yield fault('schemaVersion', 'The game reads only version 1')
  if (typeof id !== 'string' || id === '') yield fault('id', 'The theme has no id')
  if (typeof iconPackId !== 'string' || iconPackId === '')
    yield fault('iconPackId', 'The theme names no icon pack')
  else if (!icons.has(iconPackId)) {
    const missing = fault('iconPackId', `icons/${iconPackId}.pack.json is missing, or has no "slots"`)
    yield icons.size > 0 ? missing : { ...missing, fix: 'Copy it from the game.', mend: undefined }
  }
}

function* archetypeFaults({ level, theme }: Pack, icons: IconPacks): Generator<PackFault> {
  const iconPack = isJsonObject(theme) ? String(theme.iconPackId) : ''
  const symbols = icons.get(iconPack)
  for (const [key, { kind, components, render }] of Object.entries(level.archetypes)) {
    const fault = (
      steps: (string | number)[],
      cause: string,
      fix: string,
      change: (was: Archetype) => object,
    ) => ({
      file: 'level.json',
      name: `${key} ${cause}`,
      place: jsonPath(['archetypes', key, ...steps]),
      cause,
      fix,
      mend(pack: Pack): Pack {
        const was = entryOf(pack.level.archetypes, key)!
        const archetypes = withEntry(pack.level.archetypes, key, { ...was, ...change(was) })
        return { ...pack, level: { ...pack.level, archetypes } }
      },
    })
    if (!isJsonObject(render)) {
      const added = symbols?.has(kind) ? { symbol: kind } : {}
      const fix = `Add "render": ${JSON.stringify(added)}.`
      yield fault(['render'], 'The archetype has no "render" object', fix, () => ({ render: added }))
    } else if (render.symbol !== undefined && !isSymbolIn(symbols, render.symbol)) {
      const cause = `The icon pack "${iconPack}" has no symbol ${JSON.stringify(render.symbol)}`
      const standIn = symbols?.has(kind) ? kind : undefined
      yield fault(
        ['render', 'symbol'],
        cause,
        standIn ? `Use the symbol "${standIn}".` : 'Remove the symbol.',
        () => ({
          render: standIn ? { ...render, symbol: standIn } : withoutEntry(render, 'symbol'),
        }),
      )
    }
    for (const [at, component] of components.entries()) {
      if (isKnownComponent(component.kind)) continue
      const cause = `The game has no component "${component.kind}"`
      yield fault(['components', at], cause, 'Remove the component.', (was) => ({
        components: was.components.filter((other) => other.kind !== component.kind),
      }))
    }
  }
}

/** Without its icon pack a symbol cannot be looked up, and the theme's own fault says so. */
function isSymbolIn(symbols: ReadonlySet<string> | undefined, symbol: unknown): boolean {
  return typeof symbol === 'string' && symbol !== '' && (symbols?.has(symbol) ?? true)
}

function riftFaults(pack: Pack): PackFault[] {
  return clashingRifts(pack).map((instance) => ({
    file: 'level.json',
    name: `rift ${instance.id}`,
    place: jsonPath(['instances', pack.level.instances.indexOf(instance)]),
    cause: `The rift "${instance.id}" shares its position with one that differs in target or in "bidirectional"`,
    fix: 'Move or remove one of them.',
  }))
}

function* behaviorFaults({ level: { map }, behavior }: Pack): Generator<PackFault> {
  const fault = (steps: string[], cause: string, fix: string, mend: PackFault['mend']): PackFault => {
    const place = jsonPath(steps)
    return { file: 'behavior.json', name: place, place, cause, fix, mend }
  }
  for (const [id, name] of Object.entries(behavior.assignments)) {
    if (entryOf(behavior.policies, name)?.kind !== 'ScriptedTimeline') continue
    const cause = `The game runs no ScriptedTimeline, and "${id}" is assigned one`
    yield fault(['assignments', id], cause, 'Make the policy Static.', (pack) => ({
      ...pack,
      behavior: {
        ...pack.behavior,
        policies: withEntry<Policy>(pack.behavior.policies, name, {
          ...entryOf(pack.behavior.policies, name),
          kind: 'Static',
        }),
      },
    }))
  }
  const within = (value: number, length: number) => value >= 0 && value < length
  for (const [name, policy] of Object.entries(behavior.policies)) {
    const points = pointsOf(policy)
    const off = points?.find(
      ({ x, y, t = 0 }) => !within(x, map.width) || !within(y, map.height) || !within(t, map.timeDepth),
    )
    if (!points)
      yield fault(['policies', name], 'The policy has no list of positions', 'Give it "points".', undefined)
    if (!off) continue
    const cause = `The point (${[off.x, off.y, off.t].filter((n) => n !== undefined).join(', ')}) is outside the level, which counts even in a policy that nothing uses`
    yield fault(['policies', name], cause, 'Cut the policy to the level.', fitPolicies)
  }
  for (const [name, { delayTurns }] of Object.entries(behavior.detectionProfiles ?? {})) {
    if (delayTurns >= MIN_PROFILE_DELAY) continue
    const cause = `A profile needs a delay of at least ${MIN_PROFILE_DELAY}, whether it is used or not`
    yield fault(
      ['detectionProfiles', name, 'delayTurns'],
      cause,
      `Set the delay to ${MIN_PROFILE_DELAY}.`,
      (pack) => setProfile(pack, name, { delayTurns: MIN_PROFILE_DELAY }),
    )
  }
}

const isPack = (content: unknown): content is Pack => packSchema.safeParse(content).success

/** The faults that an edit from `before` would bring. */
export function newFaults(pack: Pack, before: Pack | undefined, icons: IconPacks): PackFault[] {
  const faults = packFaults(pack, icons)
  const old = new Set(before && faults.length > 0 ? packFaults(before, icons).map(({ name }) => name) : [])
  return faults.filter(({ name }) => !old.has(name))
}

/** What was wrong before is the author's to mend, so an edit changes only what it brings itself. */
export function acceptContent(content: unknown, before: unknown, files: KeptFiles): unknown {
  if (!isPack(content)) return content
  const icons = iconPacksIn(files)
  if (packFaults(content, icons).length === 0) return content
  const was = isPack(before) ? before : undefined
  let pack = content
  // A new theme can bring faults of its own, in the symbols that its icon pack lacks.
  for (let round = 0; round < 2; round++) {
    for (const { mend } of newFaults(pack, was, icons)) pack = mend?.(pack) ?? pack
  }
  return was && newFaults(pack, was, icons).length > 0 ? was : pack
}
