import { useCallback, useState } from 'react'
import { findObject } from '../../engine/editing/objects'
import type { Pack } from '../../engine/pack'
import { TOOLS } from './draw/tools'

export type Overlay = 'watched' | 'reachable' | 'solution'
type Tab = 'object' | 'rules' | 'suggestions'
export type EditorSettings = ReturnType<typeof useEditorSettings>

/** How the designer has set the editor up. It outlasts a turn of play, and is no part of the project. */
export function useEditorSettings(pack: Pack) {
  const { map, instances } = pack.level
  const [tool, setTool] = useState(TOOLS[instances.length > 0 ? 0 : 1]!)
  const [time, setWantedTime] = useState(map.start.t)
  const [selectedId, setSelectedId] = useState<string>()
  const [tab, setTab] = useState<Tab>('rules')
  const [overlays, setOverlays] = useState({ watched: true, reachable: false, solution: true })
  const toggle = useCallback(
    (overlay: Overlay) => setOverlays((shown) => ({ ...shown, [overlay]: !shown[overlay] })),
    [],
  )
  const setTime = useCallback(
    (to: number) => setWantedTime(Math.max(0, Math.min(to, map.timeDepth - 1))),
    [map.timeDepth],
  )
  return {
    tool,
    setTool,
    time: Math.max(0, Math.min(time, map.timeDepth - 1)),
    setTime,
    selected: findObject(pack, selectedId),
    select(id: string | undefined) {
      setSelectedId(id)
      if (id !== undefined && id !== selectedId) setTab('object')
    },
    tab,
    setTab,
    overlays,
    toggle,
  }
}
