import { useMemo } from 'react'
import type { RuleSet } from '#adaptive/rules'
import { hashOf } from '#core/hash'
import { makeJson, sameJson } from '#core/json'
import { slug, unusedName } from '#core/text'
import type { Collection } from '#project/collection'
import { toast } from '#ui/kit/toast'
import { download } from '#ui/kit/transfer'
import { currentProject, useProject } from '#ui/store/project'
import { editWithUndo } from '#ui/store/undoable'
import { SCENARIOS } from '../../engine/children'
import { PRESETS } from '../../engine/presets'
import { isSameChild, parseChildFile } from '../../engine/saved-child'
import type { Setup } from '../../engine/setup'
import type { ChildFile } from '../../engine/traits'
import { savedChildren, savedRuleSets } from '../../project/collections'
import { changeSetup } from '../useSetup'

export interface Named {
  name: string
}

/** Things to choose from: the bundled ones, then those saved in the project. */
export interface PresetStore<T extends Named> {
  noun: string
  presets: ReadonlyMap<string, T>
  collection: Collection<T>
  /** The value as it is saved, in place of `earlier` if there is one. */
  stamp: (value: T, earlier: T | undefined) => T
  /** Whether choosing the entry would give this value. */
  matches: (entry: T, value: T, saved: boolean) => boolean
}

export interface Entry<T> {
  id: string
  value: T
  saved: boolean
  matches: (value: T) => boolean
}

/** A store whose chosen value is a part of the setup. */
export interface SetupStore<T extends Named> extends PresetStore<T> {
  asSetup: (value: T) => Partial<Setup>
}

export const RULE_SETS: SetupStore<RuleSet> = {
  noun: 'rule set',
  presets: PRESETS,
  collection: savedRuleSets,
  stamp: (rules, earlier) => ({ ...rules, revision: (earlier?.revision ?? 0) + 1 }),
  matches: sameJson,
  asSetup: (rules) => ({ rules }),
}

export const CHILDREN: SetupStore<ChildFile> = {
  noun: 'child',
  presets: SCENARIOS,
  collection: savedChildren,
  stamp: (traits) => ({ ...traits, description: '' }),
  // A scenario is a kind of child, with any luck.
  matches: (entry, child, saved) =>
    saved ? isSameChild(entry, child) : sameJson(entry, { ...child, luck: undefined }),
  asSetup: parseChildFile,
}

export function usePresets<T extends Named>({ presets, collection, matches }: PresetStore<T>): Entry<T>[] {
  const documents = useProject((project) => project.documents)
  return useMemo(
    () =>
      [
        ...[...presets].map(([id, value]) => ({ id, value, saved: false })),
        ...collection.all({ documents }).map((entry) => ({ ...entry, saved: true })),
      ].map((entry) => ({ ...entry, matches: (value: T) => matches(entry.value, value, entry.saved) })),
    [presets, collection, matches, documents],
  )
}

/** The value's name, marked as edited if it differs from the entry of that name. */
export function labelOf<T extends Named>(entries: readonly Entry<T>[], value: T): string {
  const namesakes = entries.filter((entry) => entry.value.name === value.name)
  const edited = namesakes.length > 0 && !namesakes.some((entry) => entry.matches(value))
  return edited ? `${value.name} (edited)` : value.name
}

/** A value that is not saved lives only in the link, so leaving it can be undone. */
export function offerWayBack<T extends Named>(
  store: SetupStore<T>,
  entries: readonly Entry<T>[],
  left: T,
): void {
  if (entries.some(({ matches }) => matches(left))) return
  toast(`Put away “${labelOf(entries, left)}”, which was not saved`, {
    action: { label: 'Undo', run: () => changeSetup(store.asSetup(left)) },
  })
}

export function exportPreset<T extends Named>({ noun }: PresetStore<T>, value: T): void {
  download(`${slug(value.name) || slug(noun)}.json`, makeJson(value), 'application/json')
}

/** The name, numbered if a saved entry has it. */
export function freeName<T extends Named>({ collection }: PresetStore<T>, name: string): string {
  const taken = new Set(collection.all(currentProject()).map(({ value }) => value.name))
  return unusedName(name, ' ', (other) => taken.has(other))
}

/** Saving under a name that is in use replaces that entry; undo brings it back. */
export function savePreset<T extends Named>({ noun, collection, stamp }: PresetStore<T>, value: T): T {
  const earlier = collection.all(currentProject()).find((entry) => entry.value.name === value.name)
  const saved = stamp(value, earlier?.value)
  const id = earlier?.id ?? `${slug(value.name) || slug(noun)}-${hashOf(saved).slice(0, 6)}`
  editWithUndo(
    `Save ${noun}`,
    (draft) => collection.put(draft, id, saved),
    earlier ? `Replaced the saved ${noun} “${saved.name}”` : `Saved “${saved.name}” in the project`,
  )
  return saved
}
