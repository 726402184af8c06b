import { useEffect, useMemo } from 'react'
import { create } from 'zustand'
import { sameJson } from '#core/json'
import { ok, type Problem } from '#core/result'
import { toast } from '#ui/kit/toast'
import { withQuery } from '#ui/routing/paths'
import { navigate, setQuery, useQueryParam } from '#ui/routing/router'
import { DEFAULT_SETUP, makeSetupToken, MAX_TOKEN_LENGTH, parseSetupToken, type Setup } from '../engine/setup'
import type { ViewId } from './views'

interface Memory {
  /** The last setup on show, for coming back from another screen. */
  token: string
  /** The setup before the latest gesture. */
  previous?: Setup
  gesture?: string
}

const useMemory = create<Memory>(() => ({ token: '' }))

export interface Simulator {
  setup: Setup
  /** Changes that name the same gesture, such as one drag of a slider, share one previous setup. */
  change: (changes: Partial<Setup>, gesture?: string) => void
}

export interface ViewProps extends Simulator {
  presenting: boolean
}

/** A change to any of these alters the curve of the same child. */
const REDRAWS = ['rules', 'method', 'traits', 'assumptions'] as const

/** The setup lives in the address, so the address always reproduces what is on screen. */
export function useSetup(): Simulator & { token: string; problems: Problem[] } {
  const [linked, setLinked] = useQueryParam('run')
  const remembered = useMemory((memory) => memory.token)
  const token = linked || remembered
  const parsed = useMemo(() => (token ? parseSetupToken(token) : ok(DEFAULT_SETUP)), [token])
  const setup = parsed.ok ? parsed.value : DEFAULT_SETUP

  useEffect(() => {
    if (linked !== token) setLinked(token)
    if (parsed.ok && token !== useMemory.getState().token) useMemory.setState({ token, previous: undefined })
  }, [linked, setLinked, token, parsed])

  function change(changes: Partial<Setup>, gesture?: string): void {
    const next = { ...setup, ...changes }
    const memory = useMemory.getState()
    const sameChild = next.cohort === setup.cohort && next.seed === setup.seed && next.child === setup.child
    const redraws = REDRAWS.some((field) => !sameJson(setup[field], next[field]))
    const continues = gesture !== undefined && gesture === memory.gesture
    const previous = redraws && !continues ? setup : memory.previous
    const run = makeSetupToken(next)
    if (run.length > MAX_TOKEN_LENGTH) {
      toast('This change was not made: the setup would no longer fit in a link.', { tone: 'error' })
      return
    }
    useMemory.setState({ token: run, previous: sameChild ? previous : undefined, gesture })
    setQuery({ run })
  }

  return { setup, change, token: parsed.ok ? token : '', problems: parsed.ok ? [] : parsed.problems }
}

/** For a change that comes later, such as a toast's Undo, and must keep whatever was changed since. */
export function changeSetup(changes: Partial<Setup>): void {
  const now = parseSetupToken(useMemory.getState().token)
  const run = makeSetupToken({ ...(now.ok ? now.value : DEFAULT_SETUP), ...changes })
  useMemory.setState({ token: run })
  if (location.hash.startsWith('#/simulator')) setQuery({ run })
}

/** Goes to another view with the latest setup, even one that was changed in the same event. */
export function useShowView(): (view: ViewId) => void {
  const [present] = useQueryParam('present')
  return (view) => navigate(withQuery(`/simulator/${view}`, { run: useMemory.getState().token, present }))
}

export function usePreviousSetup(): Setup | undefined {
  return useMemory((memory) => memory.previous)
}

export function endGesture(): void {
  useMemory.setState({ gesture: undefined })
}
