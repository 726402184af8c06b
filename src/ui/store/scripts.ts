import { create } from 'zustand'
import { ScriptRefused, type Sandbox, type Script } from '#core/sandbox'
import { rubricIn } from '#project/project'
import type { Priority } from '#workers/scheduler'
import {
  dropHashes,
  onHashesStoredElsewhere,
  storedHashes,
  storeHash,
  withdrawUnfinished,
} from '../storage/allowedScripts'
import { currentProject, onProjectChange } from './project'

const withdrawn = withdrawUnfinished()

/** A tab forgets no hash, so Undo can return to any script that was typed in it. */
export const useAllowedScripts = create<ReadonlySet<string>>(() => new Set(storedHashes()))

function admit(hashes: readonly string[]): void {
  const known = useAllowedScripts.getState()
  if (!hashes.every((hash) => known.has(hash)))
    useAllowedScripts.setState(new Set([...known, ...hashes]), true)
}

function scriptsInUse(): Script[] {
  const project = currentProject()
  return [...project.games.keys()].flatMap((id) => rubricIn(project, id).script ?? []).filter(isScriptAllowed)
}

onHashesStoredElsewhere(() => {
  const stored = storedHashes()
  admit(stored)
  for (const script of scriptsInUse()) if (!stored.includes(script.hash)) allowScript(script)
})

// The scripts of the open project move to the front of the stored list, so one in use never drops off its end.
let { games } = currentProject()
onProjectChange((project) => {
  if (project.games === games) return
  games = project.games
  for (const script of scriptsInUse()) allowScript(script)
})

/** Whether this script must be allowed again because a tab ended while it ran. */
export function wasWithdrawn({ hash }: Script): boolean {
  return withdrawn.includes(hash)
}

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

/** A hash for each job of this tab that has not ended. */
const running: string[] = []

globalThis.addEventListener?.('pagehide', () => dropHashes('running', running))

async function markedAsRunning<T>(hash: string, job: () => Promise<T>): Promise<T> {
  running.push(hash)
  storeHash('running', hash)
  try {
    return await job()
  } finally {
    running.splice(running.indexOf(hash), 1)
    if (!running.includes(hash)) dropHashes('running', [hash])
  }
}

/** The page's only way to run a script. It rejects with `ScriptRefused` for one that is not allowed. */
export function sandboxFor(
  script: Script | undefined,
  signal?: AbortSignal,
  priority: Priority = 'urgent',
): Sandbox {
  return async (program, input) => {
    if (!isScriptAllowed(script))
      throw new ScriptRefused('The script of these rules has not been allowed to run.')
    const { frameSandbox } = await import('#workers/sandbox/frame')
    const job = () => frameSandbox(script, { signal, priority })(program, input)
    return script ? markedAsRunning(script.hash, job) : job()
  }
}
