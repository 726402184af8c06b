import { useMemo, useState } from 'react'
import type { Slot } from '#core/track'
import { setQuery, useQueryParam } from '../../routing/router'

export interface Modifiers {
  shiftKey?: boolean
  ctrlKey?: boolean
  metaKey?: boolean
}

interface Chosen {
  ids: ReadonlySet<string>
  cursor?: string
  /** Where a range begins. */
  anchor?: string
}

/** Shift takes the range from the anchor, and Ctrl or Cmd adds or removes one. */
export function choose(chosen: Chosen, ids: readonly string[], at: number, keys: Modifiers = {}): Chosen {
  const cursor = ids[at]
  if (cursor === undefined) return chosen
  const from = ids.indexOf(chosen.anchor ?? cursor)
  if (keys.shiftKey && from >= 0) {
    return { ids: new Set(ids.slice(Math.min(from, at), Math.max(from, at) + 1)), cursor, anchor: ids[from] }
  }
  const picked = new Set(keys.ctrlKey || keys.metaKey ? chosen.ids : [])
  if (!picked.delete(cursor)) picked.add(cursor)
  return { ids: picked, cursor, anchor: cursor }
}

export interface Selection {
  ids: ReadonlySet<string>
  /** The position of the slot that the keyboard is on, or -1. */
  cursor: number
  select: (at: number, keys?: Modifiers) => void
  selectIds: (ids: readonly string[]) => void
}

/** The one selection that chart, list and inspector share. It holds ids, so it follows slots as they move. */
export function useSelection(slots: readonly Slot[]): Selection {
  const order = useMemo(() => slots.map(({ id }) => id), [slots])
  const [asked] = useQueryParam('slot')
  const askedFor = (): Chosen => choose({ ids: new Set() }, order, Number(asked || 1) - 1)
  const [chosen, setChosen] = useState(() => ({ ...askedFor(), asked }))
  if (chosen.asked !== asked)
    setChosen({ ...(order[Number(asked) - 1] === chosen.cursor ? chosen : askedFor()), asked })
  return useMemo(
    () => ({
      ids: new Set(order.filter((id) => chosen.ids.has(id))),
      cursor: order.indexOf(chosen.cursor ?? ''),
      select(at, keys) {
        if (!(at in order)) return
        setChosen({ ...choose(chosen, order, at, keys), asked })
        setQuery({ slot: String(at + 1) })
      },
      selectIds: (ids) => setChosen({ ids: new Set(ids), cursor: ids[0], anchor: ids[0], asked }),
    }),
    [order, chosen, asked],
  )
}
