import { useMemo, useRef, useState } from 'react'
import type { Standing } from '#core/standing'

const NONE: ReadonlySet<string> = new Set()

/** Ticked rows. A row that a filter hides is not acted on, since nobody can see that it is ticked. */
export function useSelection(rows: readonly Standing[]) {
  const [ids, setIds] = useState(NONE)
  const anchorId = useRef<string>(undefined)
  const selected = useMemo(
    () => (ids.size === 0 ? [] : rows.filter(({ item }) => ids.has(item.id))),
    [rows, ids],
  )

  /** With `extend`, every row back to the one last ticked follows this one. */
  function toggle(id: string, extend: boolean): void {
    const indexOf = (wanted: string | undefined) => rows.findIndex(({ item }) => item.id === wanted)
    const to = indexOf(id)
    const from = extend && indexOf(anchorId.current) >= 0 ? indexOf(anchorId.current) : to
    const next = new Set(ids)
    for (const { item } of rows.slice(Math.min(from, to), Math.max(from, to) + 1)) {
      if (ids.has(id)) next.delete(item.id)
      else next.add(item.id)
    }
    anchorId.current = id
    setIds(next)
  }

  return {
    ids,
    selected,
    toggle,
    selectAll: () => setIds(new Set(rows.map(({ item }) => item.id))),
    clear: () => setIds(NONE),
  }
}

export type Selection = ReturnType<typeof useSelection>
