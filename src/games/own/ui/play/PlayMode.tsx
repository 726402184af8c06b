import { RotateCcw, Undo2 } from 'lucide-react'
import { useState } from 'react'
import type { ItemViewProps } from '#ui/catalogue/view'
import { Button } from '#ui/kit/Button'
import { frame } from '#ui/kit/editorFrame'
import { Keys } from '#ui/kit/Keys'
import { Panel, Stack } from '#ui/kit/Layout'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { Spinner } from '#ui/kit/Progress'
import { useShortcut } from '#ui/kit/shortcuts'
import type { Level } from '../../engine/level'
import type { Rules } from '../../engine/model'
import type { OwnGame } from '../../game'
import { BoardKey } from '../board/BoardKey'
import { useLegend } from '../board/useLegend'
import { LevelPicture } from '../LevelPicture'
import { MoveList } from './MoveList'
import { Outcome } from './Outcome'
import { PlayBoard } from './PlayBoard'
import { useRun } from './useRun'

type PlayModeProps = ItemViewProps<OwnGame> & { level: Level; rules: Rules }

export function PlayMode({ item, level, rating, rubric, rules }: PlayModeProps) {
  const legend = useLegend(rubric.model)
  const run = useRun(level, rules)
  const { play } = run
  const [aim, setAim] = useState<{ play: typeof play; index: number | undefined }>()
  const aimed = aim?.play === play ? aim?.index : undefined
  const onAim = (index: number | undefined) => setAim({ play, index })

  // While playing, the usual undo key takes back a move and leaves the project alone.
  useShortcut(['z', 'u', 'Backspace', 'mod+z'], run.undo, { label: 'Undo a move' })
  useShortcut(['r', 'Home'], run.restart, { label: 'Restart' })
  const look = { size: 'sm', variant: 'ghost', disabled: run.made === 0 } as const

  return (
    <div className={frame.editor}>
      <Panel flush>
        <div className={frame.bar} role="group" aria-label="Run">
          <Button {...look} data-repeats icon={Undo2} aria-label="Undo a move" onClick={run.undo}>
            Undo <Keys keys="z" />
          </Button>
          <Button {...look} icon={RotateCcw} aria-label="Restart" onClick={run.restart}>
            Restart <Keys keys="r" />
          </Button>
        </div>
        <div className={frame.well} role="img" aria-label={`The board of ${level.name}`}>
          {play?.draws ? (
            <PlayBoard {...{ play, legend, aimed, onAim }} onMove={run.move} />
          ) : (
            <LevelPicture level={level} legend={legend} gameId={item.game} />
          )}
        </div>
        <p className={frame.line}>
          {play?.draws === false
            ? 'The board stays still, as the script has no draw function. Choose moves from the list.'
            : 'Click a mark on the board, or choose a move from the list. Point at either to see what it does.'}
        </p>
      </Panel>
      <Stack gap={2} className={frame.side}>
        {run.isOutdated && (
          <Notice>The level or its rules changed since those moves were made, so play starts again.</Notice>
        )}
        <ProblemList problems={run.problems} title="The level cannot be played from here" />
        {play && <Outcome play={play} rating={rating} />}
        {play && <MoveList run={run} moves={play.won ? [] : play.moves} aimed={aimed} onAim={onAim} />}
        {!play && run.problems.length === 0 && <Spinner label="Setting the level up…" />}
        {play && play.steps.at(-1)!.rows.length > 0 && (play.draws || !level.map) && (
          <Panel title="Key">
            <BoardKey rows={play.steps.at(-1)!.rows} legend={legend} />
          </Panel>
        )}
      </Stack>
    </div>
  )
}
