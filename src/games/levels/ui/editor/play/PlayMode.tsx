import clsx from 'clsx'
import { Lightbulb, Redo2, RotateCcw, Undo2 } from 'lucide-react'
import { useEffect, useRef, useState, type MouseEvent } from 'react'
import { count } from '#core/text'
import { Button } from '#ui/kit/Button'
import { cellUnder, frame } from '#ui/kit/editorFrame'
import { Keys } from '#ui/kit/Keys'
import { Panel, Spacer, Stack } from '#ui/kit/Layout'
import { useShortcut } from '#ui/kit/shortcuts'
import { beatsOf, pathOf, pictureOfPlay } from '../../../engine/drawing/scene'
import { sameCell } from '../../../engine/editing/cells'
import { directionTo, walk } from '../../../engine/editing/runs'
import { act, type Play } from '../../../engine/play'
import { Board } from '../../board/Board'
import { BoardKey } from '../../board/BoardKey'
import { CELL } from '../../board/geometry'
import { ActionList } from '../../replay/ActionList'
import { WorldLine } from '../../replay/WorldLine'
import type { OpenLevel } from '../useOpenLevel'
import { Controls } from './Controls'
import { Outcome } from './Outcome'
import { useRun, type Run } from './useRun'

export function PlayMode({
  level,
  opening,
  onLeave,
}: {
  level: OpenLevel
  opening: Play
  onLeave: () => void
}) {
  const run = useRun(opening)
  const { play, at, moments } = run
  const solution = level.latest?.rating.detail?.solution
  const well = useRef<HTMLDivElement>(null)
  useEffect(() => well.current?.focus(), [])

  /** A button hands the keyboard back to the board. */
  function press(command: () => void) {
    command()
    well.current?.focus()
  }

  const [glance, setGlance] = useState<{ play: Play; time: number }>()
  const time = glance?.play === play ? glance.time : play.player.t
  const look = (to: number) => setGlance({ play, time: Math.max(0, Math.min(to, play.board.timeDepth - 1)) })
  const { position, marks } = pictureOfPlay(play, time)

  const commands = [
    { label: 'Undo', icon: Undo2, key: 'z', enabled: at > 0, run: () => run.go(at - 1) },
    { label: 'Redo', icon: Redo2, key: 'y', enabled: at < moments.length - 1, run: () => run.go(at + 1) },
    { label: 'Restart', icon: RotateCcw, key: 'Home', enabled: moments.length > 1, run: run.restart },
  ]
  // While playing, the usual undo keys take back an action and leave the level alone.
  useShortcut(['z', 'u', 'Backspace', 'mod+z'], () => run.go(at - 1), { label: 'Undo an action' })
  useShortcut(['y', 'mod+shift+z', 'mod+y'], () => run.go(at + 1), { label: 'Redo an action' })
  useShortcut('Home', run.restart, { label: 'Restart' })
  useShortcut('[', () => look(time - 1), { label: 'Look at an earlier time' })
  useShortcut(']', () => look(time + 1), { label: 'Look at a later time' })
  useShortcut('Escape', onLeave)

  function click(event: MouseEvent<SVGSVGElement>) {
    const cell = cellUnder(event, CELL)
    const direction = directionTo(play.player, cell)
    if (direction)
      run.attempt((now) => (event.shiftKey ? act(now, `pull ${direction}`) : walk(now, direction)))
    // The second click of a double click lands on the cell that the first one moved to.
    else if (sameCell(cell, play.player) && (event.detail < 2 || play.actions.at(-1) === 'wait'))
      run.attempt((now) => act(now, 'wait'))
  }

  const fault =
    play.reason ?? (play.status === 'playing' && run.refusal ? `Refused: ${run.refusal}` : undefined)
  return (
    <>
      <Panel flush>
        <div className={frame.bar} role="group" aria-label="Run">
          {commands.map(({ label, icon, key, enabled, run: command }) => (
            <Button
              key={label}
              data-repeats
              size="sm"
              variant="ghost"
              icon={icon}
              aria-label={label === 'Restart' ? label : `${label} an action`}
              disabled={!enabled}
              onClick={() => press(command)}
            >
              {label} <Keys keys={key} />
            </Button>
          ))}
          <Spacer />
          <Button
            size="sm"
            variant="ghost"
            icon={Lightbulb}
            disabled={!solution}
            onClick={() => press(() => run.show(solution ?? []))}
          >
            Load the solution
          </Button>
        </div>
        <div ref={well} role="application" aria-label="Game board" tabIndex={0} className={frame.well}>
          <Board
            rulers
            position={position}
            marks={{ ...marks, path: pathOf(moments.at(-1)!), walked: at }}
            onClick={click}
          />
        </div>
        <div className={frame.line} role="status" aria-label="Game">
          <span className={clsx(fault && frame.refusal)}>{fault ? `${fault}.` : promptOf(run)}</span>{' '}
          <span className={frame.place}>
            ({play.player.x}, {play.player.y}) at time {play.player.t}, {count(at, 'action')}
          </span>
        </div>
        <div className={frame.foot}>
          <WorldLine
            beats={beatsOf(moments)}
            timeDepth={play.board.timeDepth}
            time={time}
            onTime={look}
            at={at}
            onBeat={run.go}
          />
        </div>
      </Panel>
      <Stack gap={2} className={frame.side}>
        <Outcome level={level} run={run} />
        <Controls run={run} />
        <Panel title="Key">
          <BoardKey pieces={position.pieces} marks={['player', 'selves', 'rewind', 'watched', 'echoes']} />
        </Panel>
        <Panel title={run.shown ? 'The solution' : 'Your run'}>
          {moments.length > 1 ? (
            <ActionList label="Actions" actions={moments.at(-1)!.actions} at={at} onPick={run.go} />
          ) : (
            <p className="muted">No action yet.</p>
          )}
        </Panel>
      </Stack>
    </>
  )
}

function promptOf({ play, shown }: Run): string {
  if (play.status === 'won') return 'You reached the exit.'
  return shown
    ? 'Redo steps through the solution. Take over whenever you like.'
    : 'Reach an exit without being seen.'
}
