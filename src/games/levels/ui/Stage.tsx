import { useMemo, useState } from 'react'
import { capitalise } from '#core/text'
import type { StageProps } from '#ui/catalogue/view'
import { useCursor } from '#ui/kit/cursor'
import { Panel } from '#ui/kit/Layout'
import { Transport } from '#ui/kit/Transport'
import { useQueryParam } from '#ui/routing/router'
import {
  beatsOf,
  layoutMarks,
  momentsOf,
  pathOf,
  pictureOfPlay,
  positionAt,
  sceneOf,
} from '../engine/drawing/scene'
import type { Play } from '../engine/play'
import type { LevelGame } from '../game'
import { Board } from './board/Board'
import { BoardKey } from './board/BoardKey'
import { ActionList } from './replay/ActionList'
import { WorldLine } from './replay/WorldLine'
import styles from './Stage.module.css'

export default function Stage({ item, rating, embedded }: StageProps<LevelGame>) {
  const scene = useMemo(() => sceneOf(item.content), [item.content])
  const solution = rating?.detail?.solution
  const moments = useMemo(() => scene?.opening && momentsOf(scene.opening, solution), [scene, solution])
  if (!scene) return null
  return (
    <Panel>
      {moments ? (
        <Replay
          key={item.id}
          name={item.name}
          moments={moments}
          embedded={embedded}
          undecided={rating?.verdict === 'undecided'}
        />
      ) : (
        <div className={styles.board}>
          <Board
            rulers
            label={`The board of ${item.name}`}
            position={positionAt(scene.pack, undefined, 0)}
            marks={layoutMarks(scene.pack)}
          />
        </div>
      )}
    </Panel>
  )
}

interface ReplayProps {
  name: string
  moments: Play[]
  undecided: boolean
  embedded?: boolean
}

function Replay({ name, moments, undecided, embedded }: ReplayProps) {
  const [step, setStep] = useQueryParam('step', '0')
  const inAddress = { value: Number(step), onChange: (at: number) => setStep(String(at)) }
  const cursor = useCursor(moments.length - 1, { stepMs: 380, ...(embedded ? {} : inAddress) })
  // The scrubber looks at another time from one step; the next step brings the board back to the player.
  const [glance, setGlance] = useState<{ step: number; time: number }>()
  if (glance && glance.step !== cursor.at) setGlance(undefined)

  const [play, end] = [moments[cursor.at]!, moments.at(-1)!]
  const time = Math.min(glance?.time ?? play.player.t, play.board.timeDepth - 1)
  const { position, marks } = pictureOfPlay(play, time)
  const solved = cursor.last > 0
  const caption = captionOf(play, time)

  return (
    <>
      <div className={styles.board}>
        <Board
          rulers
          label={`The board of ${name}. ${caption}`}
          position={position}
          marks={{ ...marks, path: pathOf(end), walked: cursor.at }}
        />
      </div>
      <div className={styles.caption}>
        <span role="status" aria-live={cursor.playing ? 'off' : 'polite'}>
          {caption}
        </span>
        <BoardKey
          pieces={position.pieces}
          marks={[
            ...(end.actions.includes('rift') ? (['rewind'] as const) : []),
            ...(marks.watched?.length ? (['watched', 'echoes'] as const) : []),
            ...(pathOf(end).some(({ jump }) => jump) ? (['selves'] as const) : []),
          ]}
        />
      </div>
      {solved && <Transport cursor={cursor} />}
      <WorldLine
        beats={solved ? beatsOf(moments) : []}
        timeDepth={play.board.timeDepth}
        time={time}
        onTime={(to) => {
          cursor.go(cursor.at)
          setGlance({ step: cursor.at, time: to })
        }}
        at={cursor.at}
        onBeat={cursor.go}
        empty={
          undecided && !embedded ? 'Win it yourself, and your run gives it a score' : 'No solution to show'
        }
      />
      {solved && <ActionList label="Solution" actions={end.actions} at={cursor.at} onPick={cursor.go} />}
    </>
  )
}

function captionOf({ actions, player, status }: Play, time: number): string {
  if (time !== player.t) return `Looking at time ${time}; the player is at time ${player.t}.`
  const place = `(${player.x}, ${player.y}) at time ${player.t}`
  const last = actions.at(-1)
  if (!last) return `Start: ${place}.`
  return status === 'won' ? `Reached the exit: ${place}.` : `${capitalise(last)}: ${place}.`
}
