import { useCallback, useEffect, useMemo, useRef, useState } from 'react'
import { count } from '#core/text'
import { LiveScore } from '#ui/components/LiveScore'
import { Button } from '#ui/kit/Button'
import { frame } from '#ui/kit/editorFrame'
import { Panel, Stack } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { useShortcut } from '#ui/kit/shortcuts'
import { Tabs } from '#ui/kit/Tabs'
import { edit } from '#ui/store/project'
import type { Action } from '../../../engine/actions'
import type { Marks } from '../../../engine/drawing/picture'
import {
  beatsOf,
  layoutMarks,
  momentsOf,
  pathOf,
  positionAt,
  selvesAt,
  shiftedBy,
  watchedCells,
} from '../../../engine/drawing/scene'
import type { Cell } from '../../../engine/pack'
import { setBestKnownSolution } from '../../../project/edits'
import { WorldLine } from '../../replay/WorldLine'
import { Consequences } from '../inspect/Consequences'
import { ObjectInspector } from '../inspect/ObjectInspector'
import { RulesInspector } from '../inspect/RulesInspector'
import { Suggestions } from '../inspect/Suggestions'
import type { Broken } from '../inspect/useConsequences'
import type { EditorSettings } from '../useEditorSettings'
import type { OpenLevel } from '../useOpenLevel'
import { Canvas } from './Canvas'
import { ToolBar } from './ToolBar'
import { useInspectorFocus } from './useInspectorFocus'
import { useReach } from './useReach'

interface DrawModeProps {
  level: OpenLevel
  settings: EditorSettings
  consequences: Broken
  takesFocus: boolean
}

export function DrawMode({ level, settings, consequences, takesFocus }: DrawModeProps) {
  const { scene, latest } = level
  const { pack, opening } = scene
  const { time, overlays } = settings
  const well = useRef<HTMLDivElement>(null)
  const side = useInspectorFocus()
  const [highlighted, setHighlighted] = useState<readonly Cell[]>()
  const focusBoard = useCallback(() => well.current?.focus(), [])
  useEffect(() => {
    if (takesFocus) focusBoard()
  }, [takesFocus, focusBoard])
  useShortcut(['[', ','], () => settings.setTime(time - 1), { label: 'Earlier time' })
  useShortcut([']', '.'], () => settings.setTime(time + 1), { label: 'Later time' })

  const moments = useMemo(() => {
    const solution = latest?.rating.detail?.solution
    return solution && latest.subject.opening ? momentsOf(latest.subject.opening, solution) : []
  }, [latest])
  const beats = useMemo(() => beatsOf(moments), [moments])
  const reach = useReach(level, overlays.reachable, time)
  const position = useMemo(() => positionAt(pack, opening, time), [pack, opening, time])
  const solved = overlays.solution ? moments.at(-1) : undefined
  const marks: Marks = {
    ...layoutMarks(pack),
    watched: overlays.watched && opening ? watchedCells(opening, time) : undefined,
    reachable: reach.cells,
    path: solved ? pathOf(solved) : overlays.solution ? reach.closest : undefined,
    selves: solved && selvesAt(solved, time).filter(({ step }) => step > 0),
    shifted: solved && level.rating && shiftedBy(solved, time, position),
    faults: faultyCells(level),
    highlighted,
  }

  return (
    <>
      <Panel flush>
        <ToolBar
          archetypes={pack.level.archetypes}
          tool={settings.tool}
          overlays={overlays}
          onTool={settings.setTool}
          onToggle={settings.toggle}
          onPicked={focusBoard}
        />
        <Canvas level={level} settings={settings} position={position} marks={marks} well={well} />
        <div className={frame.foot}>
          <WorldLine
            beats={beats}
            timeDepth={pack.level.map.timeDepth}
            time={time}
            onTime={settings.setTime}
            empty="The solution’s way through time appears here"
          />
        </div>
      </Panel>
      <Stack ref={side} gap={2} className={frame.side}>
        <LiveScore
          rubric={level.rubric}
          rating={latest?.rating}
          before={level.before}
          measuring={!level.rating}
          note={reach.summary}
        />
        {reach.win && <FoundWin itemId={level.item.id} actions={reach.win} />}
        <Consequences item={level.item} broken={consequences} />
        <Panel className={frame.tabs}>
          <Tabs
            label="Inspector"
            value={settings.tab}
            onChange={settings.setTab}
            tabs={[
              { value: 'rules', label: 'Rules' },
              { value: 'object', label: 'Object' },
              { value: 'suggestions', label: 'Suggestions' },
            ]}
          >
            {settings.tab === 'object' && <ObjectInspector level={level} settings={settings} />}
            {settings.tab === 'rules' && <RulesInspector pack={pack} change={level.change} />}
            {settings.tab === 'suggestions' && <Suggestions level={level} onHighlight={setHighlighted} />}
          </Tabs>
        </Panel>
      </Stack>
    </>
  )
}

function FoundWin({ itemId, actions }: { itemId: string; actions: readonly Action[] }) {
  const keep = () => edit('Keep the winning run', (draft) => setBestKnownSolution(draft, itemId, actions))
  return (
    <Notice
      actions={
        <Button size="sm" onClick={keep}>
          Keep this run
        </Button>
      }
    >
      The run on the board wins, in {count(actions.length, 'action')}. Keep it to give the level a score.
    </Notice>
  )
}

/** A problem names the cell at fault as "(x, y)". */
function faultyCells({ rating }: OpenLevel): Cell[] {
  return (rating?.problems ?? []).flatMap(({ cause }) => {
    const [, x, y] = /\((\d+), (\d+)\)/.exec(cause) ?? []
    return x && y ? [{ x: Number(x), y: Number(y) }] : []
  })
}
