import { useRef, useState } from 'react'
import { contentOf } from '#core/game'
import { itemKey } from '#project/project'
import { currentProject } from '#ui/store/project'
import { piecesIn, type Position } from '../../../engine/drawing/picture'
import { sameCell } from '../../../engine/editing/cells'
import { beginStroke, type Stroke, type Tool } from '../../../engine/editing/strokes'
import type { Cell, Pack } from '../../../engine/pack'
import { game } from '../../../game'
import type { EditorSettings } from '../useEditorSettings'
import type { OpenLevel } from '../useOpenLevel'

let strokesMade = 0

/** Turns presses and drags into edits. It reads the pack from the store, so no event waits for a redraw. */
export function useStroke({ item, change }: OpenLevel, settings: EditorSettings, position: Position) {
  const held = useRef<{ stroke: Stroke; group: string; at: Cell; stored: Pack | undefined }>(undefined)
  const [refusal, setRefusal] = useState<string>()
  const currentPack = () => contentOf(game, currentProject().items.get(itemKey(item)))

  function show(stroke: Stroke, group: string, at: Cell) {
    if (held.current?.stroke.pack !== stroke.pack) change(stroke.label, () => stroke.pack, group)
    // The project may mend or decline an edit, so what it holds is not always the stroke's own pack.
    held.current = { stroke, group, at, stored: currentPack() }
    settings.select(stroke.selected)
    setRefusal(stroke.refusal)
  }

  return {
    refusal,
    isDown: () => held.current !== undefined,
    down(cell: Cell, tool: Tool, rectangle = false) {
      const pack = currentPack()
      if (!pack) return
      const shownIn = (where: Cell) => piecesIn(position, where).map(({ id }) => id)
      const press = { pack, cell, rectangle, shownIn, time: settings.time, selected: settings.selected?.id }
      show(beginStroke(tool, press), `stroke ${++strokesMade}`, cell)
    },
    drag(cell: Cell) {
      // An undo in the middle of a stroke ends it, or its next cell would bring the undone work back.
      if (held.current?.stored !== currentPack()) held.current = undefined
      if (!held.current || sameCell(held.current.at, cell)) return
      show(held.current.stroke.to(cell), held.current.group, cell)
    },
    up() {
      held.current = undefined
    },
    clearRefusal: () => setRefusal(undefined),
  }
}
