import { DndContext, DragOverlay, MouseSensor, TouchSensor, useSensor, useSensors } from '@dnd-kit/core'
import { Eye, ListPlus, Scale, WandSparkles } from 'lucide-react'
import { useMemo, useState, type CSSProperties } from 'react'
import { slotName } from '#core/ramp/ramp'
import { count } from '#core/text'
import type { Track } from '#core/track'
import { rampIn } from '#project/findings'
import { keyOf } from '#project/project'
import { withoutAccepted } from '#project/waivers'
import { AllowScript } from '../../components/AllowScript'
import { Button } from '../../kit/Button'
import { Panel, Stack } from '../../kit/Layout'
import { Page } from '../../kit/Page'
import { useCommand } from '../../kit/screenCommands'
import { useShortcut } from '../../kit/shortcuts'
import { Splitter, usePaneSize, useWindowSize } from '../../kit/Splitter'
import { Tabs } from '../../kit/Tabs'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { useFindings } from '../../store/useFindings'
import { ArrangeDialog } from './arrange/ArrangeDialog'
import { FillDialog } from './arrange/FillDialog'
import { RampChart } from './chart/RampChart'
import { SawToothNotice } from './IntentNotices'
import { LibraryPicker } from './LibraryPicker'
import { PlayerPreview } from './PlayerPreview'
import { PolicyDialog } from './PolicyDialog'
import styles from './ramp.module.css'
import { SlotInspector } from './SlotInspector'
import { SlotList } from './slots/SlotList'
import { TrackFindings } from './TrackFindings'
import { TrackMenu, TrackPicker } from './TrackPicker'
import { useSelection } from './useSelection'
import { useSlotDrag, type DragPayload } from './useSlotDrag'

const DIALOGS = { arrange: ArrangeDialog, fill: FillDialog, policy: PolicyDialog, preview: PlayerPreview }
const MOUSE = { activationConstraint: { distance: 5 } }
const TOUCH = { activationConstraint: { delay: 250, tolerance: 5 } }
/** The list announces a drag itself, with what the drop would break. */
const SILENT = {
  announcements: {
    onDragStart: () => undefined,
    onDragOver: () => undefined,
    onDragEnd: () => undefined,
    onDragCancel: () => undefined,
  },
}

export function RampEditor({ track }: { track: Track }) {
  const project = useProject()
  const ratings = useRatings()
  const everyFinding = useFindings()
  const ramp = useMemo(() => rampIn(project, ratings, track), [project, ratings, track])
  const findings = useMemo(
    () => everyFinding.filter(({ gameId, trackId }) => gameId === track.game && trackId === track.id),
    [everyFinding, track],
  )
  const selection = useSelection(track.slots)
  const drag = useSlotDrag(ramp, selection.selectIds)
  const { preview } = drag
  const shown = preview?.ramp ?? ramp
  const shownFindings = useMemo(
    () => (preview ? withoutAccepted(project, preview.findings) : findings),
    [preview, findings, project],
  )
  const [tab, setTab] = useState<'slot' | 'library'>(track.slots.length > 0 ? 'slot' : 'library')
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>()
  const OpenDialog = dialog && DIALOGS[dialog]
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH))
  const { width, height } = useWindowSize()
  const chart = usePaneSize('ramp-chart', Math.max(190, (height - 340) / 2), 140, height - 480)
  const side = usePaneSize('ramp-side', 330, 280, width - 900)
  const isEmpty = track.slots.length === 0
  const payload = drag.dragged?.payload

  useCommand('Arrange the track', () => setDialog('arrange'), { keys: 'a', enabled: !isEmpty })
  useCommand('Fill the track', () => setDialog('fill'), { keys: 'f' })
  useCommand('Show the player’s view', () => setDialog('preview'), { keys: 'v', enabled: !isEmpty })
  useCommand('Edit the ramp policy', () => setDialog('policy'))
  useShortcut('l', () => setTab(tab === 'slot' ? 'library' : 'slot'), {
    label: 'Switch between slot and library',
  })

  function lift(lifted: DragPayload): void {
    if ('slotIds' in lifted && !selection.ids.has([...lifted.slotIds][0]!))
      selection.selectIds([...lifted.slotIds])
    drag.setDragged({ payload: lifted, by: 'pointer' })
  }

  function nameOf(dragged: DragPayload): string | undefined {
    if ('slotIds' in dragged) {
      const { slotIds } = dragged
      const at = track.slots.findIndex(({ id }) => slotIds.has(id))
      return slotIds.size > 1 ? count(slotIds.size, 'slot') : slotName(ramp, at)
    }
    const [first = '', ...others] = dragged.itemIds
    return others.length > 0
      ? count(dragged.itemIds.length, ramp.rubric.noun)
      : project.items.get(keyOf(track.game, first))?.name
  }

  const actions = (
    <>
      <Button icon={Eye} disabled={isEmpty} onClick={() => setDialog('preview')}>
        Player’s view
      </Button>
      <Button icon={Scale} onClick={() => setDialog('policy')}>
        Policy
      </Button>
      <Button icon={ListPlus} onClick={() => setDialog('fill')}>
        Fill
      </Button>
      <Button variant="primary" icon={WandSparkles} disabled={isEmpty} onClick={() => setDialog('arrange')}>
        Arrange
      </Button>
      <TrackMenu track={track} />
    </>
  )
  return (
    <Page
      title="Ramp"
      subject={[project.games.get(track.game)?.name, track.title]}
      meta={<TrackPicker gameId={track.game} track={track} />}
      actions={actions}
      fill
    >
      <AllowScript script={shown.rubric.script} />
      <DndContext
        sensors={sensors}
        accessibility={SILENT}
        autoScroll={false}
        onDragStart={({ active }) => lift(active.data.current as DragPayload)}
        onDragEnd={() => drag.drop()}
        onDragCancel={() => drag.setDragged(undefined)}
      >
        <div className={styles.editor} style={{ '--side-width': `${side.size}px` } as CSSProperties}>
          <Stack gap={0} className={styles.column}>
            <RampChart ramp={shown} findings={shownFindings} selection={selection} height={chart.size} />
            <Splitter label="Height of the curve" pane={chart} side="above" />
            <SlotList ramp={ramp} findings={findings} selection={selection} drag={drag} />
          </Stack>
          <Splitter label="Width of the inspector" pane={side} side="right" />
          <Stack className={styles.column}>
            <SawToothNotice ramp={ramp} />
            <TrackFindings ramp={ramp} findings={findings} cursor={selection.cursor} />
            <Panel className={styles.inspector}>
              <Tabs
                label="Inspector"
                value={tab}
                onChange={setTab}
                tabs={[
                  { value: 'slot', label: 'Slot' },
                  { value: 'library', label: 'Library' },
                ]}
              >
                {tab === 'slot' ? (
                  <SlotInspector ramp={ramp} selection={selection} onBrowse={() => setTab('library')} />
                ) : (
                  <LibraryPicker ramp={ramp} cursor={selection.cursor} drag={drag} />
                )}
              </Tabs>
            </Panel>
          </Stack>
        </div>
        <DragOverlay dropAnimation={null} className={styles.overlay}>
          {payload && <span className={styles.ghost}>{nameOf(payload)}</span>}
        </DragOverlay>
      </DndContext>
      {OpenDialog && <OpenDialog ramp={ramp} onClose={() => setDialog(undefined)} />}
    </Page>
  )
}
