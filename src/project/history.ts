import { sameJson } from '#core/json'
import { mergeRecord, orphansOf } from './concurrent'
import { applyChanges, applyEdit, combine, invert, recordId, replay, type Change, type Edit } from './edit'
import { retireVersions } from './model-versions'
import { gameOfPlaytest, playtests } from './playtests'
import { keyOf, type Project } from './project'

const MAX_STEPS = 200

export interface Step {
  label: string
  changes: Change[]
  /** Edits of one group that follow each other are one step, as the cells of a stroke are. */
  group?: string
  /** The addresses that were on screen before and after the edit. */
  place?: { before: string; after: string }
  /** The records that other tabs have changed since, by `recordId`. */
  changedSince?: ReadonlySet<string>
}

export interface History {
  project: Project
  past: Step[]
  future: Step[]
}

/** The history after a move, with the changes that the move made to the project. */
export interface Move {
  history: History
  changes: Change[]
}

export function startHistory(project: Project): History {
  return { project, past: [], future: [] }
}

export function record(
  history: History,
  label: string,
  edit: Edit,
  group?: string,
  place?: Step['place'],
): Move {
  const { project, changes } = applyEdit(history.project, edit)
  if (changes.length === 0) return { history, changes }
  const last = history.past.at(-1)
  // A step that spanned another tab's change would take that back too.
  const continues = group !== undefined && last?.group === group && !last.changedSince
  if (continues && history.future.length === 0) {
    const net = combine(last.changes, changes)
    const cancelsOut = net.every(({ before, after }) => sameJson(before, after))
    const past = cancelsOut ? history.past.slice(0, -1) : history.past.with(-1, { ...last, changes: net })
    return { history: { project, past, future: [] }, changes }
  }
  const past = [...history.past.slice(1 - MAX_STEPS), { label, changes, group, place }]
  return { history: { project, past, future: [] }, changes }
}

/** Takes in work that was done elsewhere, such as in another tab. That is no step of this history. */
export function receive({ project, past, future }: History, changes: readonly Change[]): History {
  const ids = changes.map(recordId)
  // Steps that have seen the same changes share one set.
  const sets = new Map<Step['changedSince'], ReadonlySet<string>>()
  function note(step: Step): Step {
    const changedSince = sets.get(step.changedSince) ?? new Set([...(step.changedSince ?? []), ...ids])
    sets.set(step.changedSince, changedSince)
    return { ...step, changedSince }
  }
  return { project: applyChanges(project, changes), past: past.map(note), future: future.map(note) }
}

/** A step that would take away another tab's work is dropped, and changes nothing. */
export function stepBack({ project: before, past, future }: History): Move {
  const step = past.at(-1)
  const { project, changes } = replayOver(before, invert(step?.changes ?? []), step?.changedSince)
  const undone = step && changes.length > 0 ? [madeAnew(step, invert(changes))] : []
  return { history: { project, past: past.slice(0, -1), future: [...future, ...undone] }, changes }
}

export function stepForward({ project: before, past, future }: History): Move {
  const step = future.at(-1)
  const { project, changes } = replayOver(before, step?.changes ?? [], step?.changedSince)
  const redone = step && changes.length > 0 ? [madeAnew(step, changes)] : []
  return { history: { project, past: [...past, ...redone], future: future.slice(0, -1) }, changes }
}

/** Adds to a move the retiring of the model versions that it took away. That is no step, so it is never undone. */
export function retiringVersions(before: Project, move: Move): Move {
  if (!move.changes.some(({ table }) => table === 'games' || table === 'headers')) return move
  const { project, changes } = applyEdit(move.history.project, (draft) => retireVersions(draft, before))
  return { history: { ...move.history, project }, changes: combine(move.changes, changes) }
}

function madeAnew({ label, place }: Step, changes: Change[]): Step {
  return { label, place, changes }
}

/** Makes all of these changes around what other tabs have changed since, or none. */
function replayOver(project: Project, changes: readonly Change[], changedSince: Step['changedSince']) {
  if (!changedSince) return applyEdit(project, replay(changes))
  const nothing = { project, changes: [] }
  const rebased: Change[] = []
  for (const change of changes) {
    const current = project[change.table].get(change.key)
    if (current === undefined && change.before !== undefined) continue
    const { value, clashed } = mergeRecord(change, current)
    if (clashed) return nothing
    rebased.push({ ...change, after: value })
  }
  const replayed = applyEdit(project, replay(rebased))
  const brokenBefore = new Set(brokenLinks(project).map((link) => link.join()))
  const breaksTheirs = brokenLinks(replayed.project).some(
    (link) => !brokenBefore.has(link.join()) && link.some((id) => changedSince.has(id)),
  )
  return breaksTheirs || orphansOf(replayed.project).length > 0 ? nothing : replayed
}

/** Each override, track and playtest that names something which is not there, and that thing, by `recordId`. */
function brokenLinks(project: Project): [from: string, to: string][] {
  const links: [string, string][] = []
  function link(from: Pick<Change, 'table' | 'key'>, table: 'items' | 'games', key: string): void {
    if (!project[table].has(key)) links.push([recordId(from), recordId({ table, key })])
  }
  for (const key of project.overrides.keys()) link({ table: 'overrides', key }, 'items', key)
  for (const [key, { game, slots }] of project.tracks) {
    for (const id of slots.flatMap(({ itemId, unlock }) => [itemId, unlock])) {
      if (id !== undefined) link({ table: 'tracks', key }, 'items', keyOf(game, id))
    }
  }
  for (const { id } of playtests.all(project)) {
    link({ table: 'documents', key: `${playtests.folder}/${id}` }, 'games', gameOfPlaytest(id))
  }
  return links
}
