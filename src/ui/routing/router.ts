import { useCallback, useMemo } from 'react'
import { useParams } from 'wouter'
import { create } from 'zustand'
import { commitTyping } from '../kit/typing'
import { withQuery, type Query } from './paths'

/** Safari throws at the hundredth rewrite of the address in ten seconds, which one drag of a slider can reach. */
const REWRITES = { free: 50, withinMs: 10_000, thenEveryMs: 250 }

const readAddress = () => `/${location.hash.replace(/^#?\/?/, '')}`
const pathIn = (address: string) => address.split('?', 1)[0] ?? '/'
const searchIn = (address: string) => address.slice(pathIn(address).length + 1)

const LAST_REWRITE = 'difficulty-studio:last-rewrite'

// A reload goes to the address that it set out for, so what a field writes there on the way out is handed on.
try {
  const [from, to] = sessionStorage.getItem(LAST_REWRITE)?.split('\n') ?? []
  sessionStorage.removeItem(LAST_REWRITE)
  if (from === readAddress()) history.replaceState(null, '', `#${to}`)
  window.addEventListener(
    'beforeunload',
    () => {
      const stale = readAddress()
      // Back has just changed the address, and its event is still on the way.
      const wentElsewhere = !rewriteWaits && stale !== useAddress.getState()
      commitTyping()
      if (!wentElsewhere) sessionStorage.setItem(LAST_REWRITE, `${stale}\n${useAddress.getState()}`)
    },
    { capture: true },
  )
} catch {
  // With storage blocked, the top bar already says that nothing is saved.
}

/** The path and the query both live in the fragment, which a browser never sends to a server. */
export const useAddress = create<string>(readAddress)

let rewriteTimer: ReturnType<typeof setTimeout> | undefined
let rewriteWaits = false
let recentRewrites: number[] = []

window.addEventListener('hashchange', () => {
  const address = readAddress()
  commitTyping()
  // A field that keeps its value in the query has just written the old address over the new one.
  rewriteWaits = readAddress() !== address
  useAddress.setState(address, true)
  flushRewrite()
})

function flushRewrite(): void {
  clearTimeout(rewriteTimer)
  rewriteTimer = undefined
  if (!rewriteWaits) return
  rewriteWaits = false
  recentRewrites.push(performance.now())
  history.replaceState(null, '', `#${useAddress.getState()}`)
}

function rewrite(): void {
  rewriteWaits = true
  recentRewrites = recentRewrites.filter((at) => performance.now() - at < REWRITES.withinMs)
  if (recentRewrites.length < REWRITES.free) flushRewrite()
  else rewriteTimer ??= setTimeout(flushRewrite, REWRITES.thenEveryMs)
}

let scrollKeptAt: string | undefined

/** Whether the page should stay scrolled as it is, now that it shows this path. */
export function keepsScroll(path: string): boolean {
  return path === scrollKeptAt
}

/** `keepScroll` is for a path that only names what is chosen on the same screen, such as a date. */
export function navigate(to: string, { replace = false, keepScroll = false } = {}): void {
  if (to === useAddress.getState()) return
  scrollKeptAt = keepScroll ? pathIn(to) : undefined
  if (!replace) {
    flushRewrite()
    history.pushState(null, '', `#${to}`)
  }
  useAddress.setState(to, true)
  if (replace) rewrite()
}

/** A whole URL for sharing; by default, of what is on screen. */
export function linkTo(address = useAddress.getState()): string {
  return `${location.href.split('#', 1)[0]}#${address}`
}

/** The current path, still encoded. */
export function usePath(): string {
  return useAddress(pathIn)
}

/** wouter decodes a path before it splits it, which would garble ids. Escaping once more undoes that. */
export function useWouterLocation(): [string, typeof navigate] {
  return [usePath().replaceAll('%', '%25'), navigate]
}

/** The decoded parameters of the screen's route. */
export function useRouteParams<Name extends string>(): Partial<Record<Name, string>> {
  const entries = Object.entries(useParams<Record<string, string | undefined>>())
  return Object.fromEntries(entries.map(([name, value]) => [name, value && decode(value)])) as Partial<
    Record<Name, string>
  >
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment)
  } catch {
    return segment
  }
}

/** Changes some values of the query, and removes the empty ones. Only `push` adds a step for Back. */
export function setQuery(changes: Query, { push = false }: { push?: boolean } = {}): void {
  const address = useAddress.getState()
  const query = { ...Object.fromEntries(new URLSearchParams(searchIn(address))), ...changes }
  navigate(withQuery(pathIn(address), query), { replace: !push })
}

export function useQuery(): URLSearchParams {
  const search = useAddress(searchIn)
  return useMemo(() => new URLSearchParams(search), [search])
}

/** One value of the query, used like state. The fallback is left out of the URL. */
export function useQueryParam(name: string, fallback = ''): [string, (value: string) => void] {
  const value = useAddress((address) => new URLSearchParams(searchIn(address)).get(name))
  const set = useCallback(
    (next: string) => setQuery({ [name]: next === fallback ? undefined : next }),
    [name, fallback],
  )
  return [value ?? fallback, set]
}
