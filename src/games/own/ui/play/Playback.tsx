import clsx from 'clsx'
import { useMemo, useState } from 'react'
import { capitalise, count } from '#core/text'
import { StepRow, StepRows } from '#ui/components/StepRows'
import { useCursor } from '#ui/kit/cursor'
import { ProblemList } from '#ui/kit/Notice'
import { Spinner } from '#ui/kit/Progress'
import { Transport } from '#ui/kit/Transport'
import type { Legend, Playthrough } from '../../engine/detail'
import { CELL, centreOf } from '../../engine/drawing/cells'
import { sceneOf } from '../../engine/drawing/scene'
import type { Level } from '../../engine/level'
import type { OwnModel, Rules } from '../../engine/model'
import { Board } from '../board/Board'
import { useLegend } from '../board/useLegend'
import { LevelPicture } from '../LevelPicture'
import { MoveArrow } from './MoveArrow'
import { markOf } from './moves'
import styles from './play.module.css'
import { usePlaythrough } from './usePlaythrough'
import { useWalk, walkMs, type Step } from './useWalk'

const PAUSE_MS = 340

interface PlaybackProps extends Pick<OwnModel, 'symbolNames'> {
  level: Level
  rules: Rules
  path: readonly number[]
  /** For the tileset images of a map. */
  gameId?: string
  /** Shows the list of moves beside the board, under this heading. */
  listTitle?: string
  /** Keeps the cursor elsewhere, such as in the URL. */
  position?: { value: number; onChange: (at: number) => void }
}

/** A level played along a path, under one cursor. It fills a column, and the board takes what room is left. */
export function Playback({ level, rules, path, symbolNames, gameId, listTitle, position }: PlaybackProps) {
  const legend = useLegend({ rules, symbolNames })
  const { play, problems } = usePlaythrough(level, rules, path)
  const steps: Step[] = play?.steps ?? [{ rows: level.rows, between: [] }]
  const [own, setOwn] = useState(0)
  const { value, onChange } = position ?? { value: own, onChange: setOwn }
  const stepMs = PAUSE_MS + walkMs(steps[value] ?? steps[0]!)
  const cursor = useCursor(play ? steps.length - 1 : path.length, { value, onChange, stepMs })
  const { at } = cursor
  const caption = captionOf(play, at)
  // A map looks better as itself than as the symbols that a script draws, so it starts as itself.
  const isStill = !play?.draws || (level.map && at === 0)

  return (
    <div className={styles.playback}>
      <div className={styles.columns}>
        <div className={styles.well} role="img" aria-label={`The board of ${level.name}. ${caption}`}>
          {isStill ? (
            <LevelPicture level={level} legend={legend} gameId={gameId} />
          ) : (
            <StepBoard steps={steps} at={at} legend={legend} />
          )}
        </div>
        {listTitle && (
          <div className={styles.side}>
            <p className={styles.heading}>{listTitle}</p>
            {!play && problems.length === 0 && <Spinner label="Replaying…" />}
            {play && (
              <StepRows label="Solution" follow={at}>
                {steps.map(({ move = 'Start' }, index) => (
                  <StepRow
                    key={index}
                    number={index}
                    name={capitalise(move)}
                    title={move}
                    isCurrent={index === at}
                    onClick={() => cursor.go(index)}
                  />
                ))}
              </StepRows>
            )}
          </div>
        )}
      </div>
      <ProblemList problems={problems} limit={1} />
      <Transport cursor={cursor} noun="move" />
      <p
        role="status"
        aria-live={cursor.playing ? 'off' : 'polite'}
        className={clsx(styles.caption, listTitle && play?.draws !== false && 'visually-hidden')}
      >
        {caption}
        {play?.draws === false && ' The board stays still, as the script has no draw function.'}
      </p>
    </div>
  )
}

function captionOf(play: Playthrough | undefined, at: number): string {
  const move = play?.steps[at]?.move
  if (play?.won && at === play.steps.length - 1) return `Won in ${count(at, 'move')}.`
  return `${capitalise(move ?? 'start')}.`
}

/** The board at a step, with the way to the next one drawn on it. */
function StepBoard({ steps, at, legend }: { steps: Step[]; at: number; legend: Legend }) {
  const [step, next] = [steps[at]!, steps[at + 1]]
  const { rows, slideMs, hasArrived } = useWalk(step, at)
  const scene = useMemo(() => sceneOf(rows, legend), [rows, legend])
  return (
    <Board scene={scene} slideMs={slideMs}>
      {next && hasArrived && <Way key={at} from={step.rows} to={next} legend={legend} />}
    </Board>
  )
}

function Way({ from, to, legend }: { from: string[]; to: Step; legend: Legend }) {
  const boards = [from, ...to.between]
  const arrival = (before: string[], rows: string[]) => markOf(before, { name: '', rows }, legend) ?? []
  // Taken backwards, the first board of a walk shows where it sets out from.
  const [start, ...rest] = [
    ...to.between.slice(0, 1).flatMap((rows) => arrival(rows, from)),
    ...to.between.flatMap((rows, at) => arrival(boards[at]!, rows)),
  ]
  const walk = start && rest[0] ? [centreOf([start, rest[0]]), ...rest] : []
  const mark = markOf(boards.at(-1)!, { name: to.move ?? '', rows: to.rows }, legend)
  return (
    <g className={styles.way}>
      <polyline points={walk.map(({ x, y }) => `${(x + 0.5) * CELL},${(y + 0.5) * CELL}`).join(' ')} />
      {mark && <MoveArrow mark={mark} />}
    </g>
  )
}
