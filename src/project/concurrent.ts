import type { Item } from '#core/item'
import { sameJson } from '#core/json'
import { relinked, unlinked } from '#core/ramp/unlocks'
import type { Track } from '#core/track'
import { applyChanges, invert, recordId, type Change } from './edit'
import { merge, type Merged } from './merge'
import { reusesRetiredName, versionsOf, withVersion } from './model-versions'
import type { Project, ProjectGame, Table } from './project'

/** Makes a change over a record that another tab may have changed since. */
export function mergeRecord({ table, before, after }: Change, theirs: unknown): Merged {
  const sides = [before, after, theirs]
  if (table === 'games' && sides.every(Boolean)) return mergeGame(...(sides as Sides<ProjectGame>))
  if (table === 'items' && sides.every(Boolean)) return mergeItem(...(sides as Sides<Item>))
  if (table === 'tracks' && sides.every(Boolean)) return mergeTrack(...(sides as Sides<Track>))
  return merge(before, after, theirs)
}

type Sides<T> = [base: T, ours: T, theirs: T]

/** Models are taken whole from one side, since a blend of two would be a version that nobody saved. */
function mergeGame(...sides: Sides<ProjectGame>): Merged {
  const [base, ours, theirs] = sides
  const same = (a: ProjectGame, b: ProjectGame) => sameJson(versionsOf(a), versionsOf(b))
  const taken = same(base, ours) ? theirs : ours
  const { value, clashed } = merge(
    withModels(base, taken),
    withModels(ours, taken),
    withModels(theirs, taken),
  )
  return { value, clashed: clashed || !(same(base, ours) || same(base, theirs) || same(ours, theirs)) }
}

function withModels(game: ProjectGame, { model, earlierModels }: ProjectGame): ProjectGame {
  return { ...game, model, earlierModels }
}

/** Stored labels, and the class "generated", describe one content, and do not come back over another. */
function mergeItem(...[base, ours, theirs]: Sides<Item>): Merged {
  if (sameJson(base.content, theirs.content)) return merge(base, ours, theirs)
  const itemClass =
    ours.class === 'generated' && !sameJson(base.content, ours.content) ? base.class : ours.class
  return merge(base, { ...ours, stored: ours.stored && base.stored, class: itemClass }, theirs)
}

/** A link of a chain names the slot before it, so where both sides changed the slots, the chain is linked afresh. */
function mergeTrack(...sides: Sides<Track>): Merged {
  const [base, ours, theirs] = sides
  if (sameJson(base.slots, ours.slots) || sameJson(base.slots, theirs.slots)) return merge(...sides)
  const meant = (track: Track) => ({ ...track, slots: unlinked(track.slots) })
  const { value, clashed } = merge(meant(base), meant(ours), meant(theirs))
  const track = value as ReturnType<typeof meant>
  return { value: { ...track, slots: relinked(track.slots) }, clashed }
}

export interface Joined {
  /** What to store over `theirs`. */
  changes: Change[]
  /** The project as it was stored, if these changes overwrite some of the other tab's work. */
  displaced?: Project
  /** Our model versions whose names the other tab had taken. */
  renamed: { from: string; to: string }[]
}

/** Joins our changes with those that other tabs have stored since we last looked. */
export function joinChanges(project: Project, ours: readonly Change[], theirs: readonly Change[]): Joined {
  if (theirs.length === 0) return { changes: [...ours], renamed: [] }
  const base = applyChanges(project, invert(ours))
  const edited = applyChanges(base, ours)
  const stored = applyChanges(base, theirs)
  const renamed: Joined['renamed'] = []
  let clashed = false

  function join(change: Change): Change {
    const held = stored[change.table].get(change.key)
    const merged = mergeRecord(change.table === 'games' ? afterTheirModels(change) : change, held)
    clashed ||= merged.clashed
    return { ...change, after: merged.value }
  }

  /** Where both tabs changed a game's versions, ours follow theirs. */
  function afterTheirModels(change: Change): Change {
    const [was, mine, other] = [base, edited, stored].map(({ games }) => games.get(change.key))
    if (!was || !mine || !other) return change
    const known = [...versionsOf(was), ...versionsOf(other)]
    const added = versionsOf(mine).filter((model) => !known.some((each) => sameJson(each, model)))
    const nameIsSpent = added.some((model) => reusesRetiredName(stored, mine.id, model))
    if (sameJson(versionsOf(was), versionsOf(other)) && !nameIsSpent) return change
    let game = other
    for (const model of added) {
      game = withVersion(stored, game, model)
      if (game.model !== model) renamed.push({ from: model.modelVersion, to: game.model.modelVersion })
    }
    return { ...change, before: withModels(was, other), after: withModels(mine, game) }
  }

  const changes = ours.map(join)
  // A game that one tab removed stays while it holds what the other put in it.
  const kept = orphansOf(applyChanges(stored, changes)).flatMap(({ gameId }): Change[] => {
    const game = stored.games.get(gameId) ?? edited.games.get(gameId)
    return game ? [{ table: 'games', key: gameId, before: undefined, after: game }] : []
  })
  const net = new Map([...changes, ...kept].map((change) => [recordId(change), change]))
  return { changes: [...net.values()], displaced: clashed ? stored : undefined, renamed }
}

/** The removal of each item, override and track whose game is gone. */
export function orphansOf(project: Project): (Change & { gameId: string })[] {
  return (['items', 'overrides', 'tracks'] satisfies Table[]).flatMap((table) =>
    [...project[table]]
      .filter(([, { game }]) => !project.games.has(game))
      .map(([key, before]) => ({ table, key, before, after: undefined, gameId: before.game })),
  )
}
