import { create } from 'zustand'
import { ScriptRefused, type Sandbox, type Script } from '#core/sandbox'
import { rubricIn } from '#project/project'
import type { Priority } from '#workers/scheduler'
import { onHashesStoredElsewhere, storedHashes, storeHash } from '../storage/allowedScripts'
import { currentProject, onProjectChange } from './project'

/** A tab forgets no hash, so Undo can return to any script that was typed in it. */
export const useAllowedScripts = create<ReadonlySet<string>>(() => new Set(storedHashes()))

function admit(hashes: readonly string[]): void {
  const known = useAllowedScripts.getState()
  if (!hashes.every((hash) => known.has(hash)))
    useAllowedScripts.setState(new Set([...known, ...hashes]), true)
}

onHashesStoredElsewhere(() => admit(storedHashes()))

// The scripts of the open project move to the front of the stored list, so one in use never drops off its end.
let { games } = currentProject()
onProjectChange((project) => {
  if (project.games === games) return
  games = project.games
  for (const id of games.keys()) {
    const { script } = rubricIn(project, id)
    if (script && isScriptAllowed(script)) allowScript(script)
  }
})

export function isScriptAllowed(script: Script | undefined): boolean {
  return !script || useAllowedScripts.getState().has(script.hash)
}

export function useScriptAllowed(script: Script | undefined): boolean {
  return useAllowedScripts(() => isScriptAllowed(script))
}

export function onAllowedChange(listener: () => void): void {
  useAllowedScripts.subscribe(listener)
}

/** Lets this very text run, in every project and tab of this browser. `typed` is for a draft, which is soon forgotten. */
export function allowScript({ hash }: Script, { typed = false } = {}): void {
  storeHash(typed ? 'typed' : 'allowed', hash)
  admit([hash])
}

/** The page's only way to run a script. It rejects with `ScriptRefused` for one that is not allowed. */
export function sandboxFor(
  script: Script | undefined,
  signal?: AbortSignal,
  priority: Priority = 'urgent',
): Sandbox {
  return async (program, input) => {
    const { frameSandbox } = await import('#workers/sandbox/frame')
    if (!isScriptAllowed(script))
      throw new ScriptRefused('The script of these rules has not been allowed to run.')
    return frameSandbox(script, { signal, priority })(program, input)
  }
}
