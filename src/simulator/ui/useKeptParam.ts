import { useEffect } from 'react'
import { useQueryParam } from '#ui/routing/router'

const kept = new Map<string, string>()

// A pasted link and Back say all that there is to show. The studio's own links fire no such event.
window.addEventListener('hashchange', () => kept.clear(), { capture: true })

/** A value of the query that is put back after a visit to another screen, whose address does not hold it. */
export function useKeptParam(name: string): [string, (value: string) => void] {
  const [value, setValue] = useQueryParam(name)
  useEffect(() => {
    const earlier = kept.get(name)
    if (earlier === undefined) kept.set(name, value)
    else if (earlier && !value) setValue(earlier)
  })
  function set(next: string): void {
    kept.set(name, next)
    setValue(next)
  }
  return [value, set]
}
