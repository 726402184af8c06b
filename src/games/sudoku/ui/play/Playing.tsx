import { CircleCheck, Lightbulb, Pause, PencilLine, Play, RotateCcw, Undo2, WandSparkles } from 'lucide-react'
import { useEffect, useState } from 'react'
import { Button, IconButton } from '#ui/kit/Button'
import { Panel, Row, Spacer } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { useShortcut } from '#ui/kit/shortcuts'
import { Facts } from '#ui/kit/Stat'
import { boardMarks } from '../../engine/play/actions'
import { type Session } from '../../engine/play/session'
import type { Step } from '../../engine/walkthrough'
import { InputBoard } from '../board/InputBoard'
import { Keypad } from '../board/Keypad'
import { useSudokuRubric } from '../contract'
import { Lesson } from '../viewer/Lesson'
import styles from './Play.module.css'
import { PlayLayout, HiddenBoard } from './PlayLayout'
import { clockTime, describeAssists } from './runs'
import { saveGame, type SavedGame } from './savedGame'
import { useClock } from './useClock'
import { usePlay, type PlayedPuzzle } from './usePlay'

interface PlayingProps {
  game: SavedGame
  puzzle: PlayedPuzzle
  onSolved: (session: Session, seconds: number) => void
  onQuit: (left: SavedGame) => void
}

/** The part of a hint that is on show. */
interface HintPage {
  hint?: Step[]
  at: number
  branch?: number
}

export function Playing({ game, puzzle, onSolved, onQuit }: PlayingProps) {
  const { ladder } = useSudokuRubric()
  const [paused, setPaused] = useState(false)
  const [pencil, setPencil] = useState(false)
  const [focus, setFocus] = useState(() => Math.max(0, puzzle.givens.indexOf('0')))
  const clock = useClock(game.seconds, !paused)
  const [state, act] = usePlay(game.session, puzzle, (solved) => onSolved(solved, clock.read()))
  const { session, feedback } = state
  const { sheet, ruleset } = session
  const hasAssists = ruleset === 'standard'

  const [page, setPage] = useState<HintPage>({ at: 0 })
  if (page.hint !== feedback?.hint) setPage({ hint: feedback?.hint, at: 0 })
  const step = page.hint?.[page.at]

  useEffect(() => {
    if (sheet.digits !== puzzle.solution) saveGame({ session, seconds: clock.shown })
  }, [session, clock.shown, sheet.digits, puzzle.solution])

  const type = (digit: number, shifted = false) => act({ cell: focus, digit, pencil: pencil !== shifted })
  const rubOut = () => type(0)

  useShortcut('n', () => setPencil(!pencil), { label: 'Pencil marks on or off' })
  useShortcut('p', () => setPaused(!paused), { label: 'Pause or go on' })
  useShortcut('mod+z', () => act('take-back'), { label: 'Take back a move', enabled: !paused })
  useShortcut('h', () => act('hint'), { label: 'Hint', enabled: hasAssists && !paused })

  const board = paused ? (
    <HiddenBoard givens={puzzle.givens} />
  ) : (
    <InputBoard
      label="Puzzle"
      givens={puzzle.givens}
      digits={sheet.digits}
      {...boardMarks(state, page.at, page.branch)}
      focus={focus}
      onFocus={setFocus}
      onDigit={type}
      onErase={rubOut}
    />
  )
  return (
    <PlayLayout board={board}>
      <Panel>
        <Row>
          <span role="timer" aria-label="Time" className={styles.clock}>
            {clockTime(clock.shown)}
          </span>
          <Spacer />
          <IconButton
            icon={paused ? Play : Pause}
            label={paused ? 'Go on' : 'Pause'}
            keys="p"
            onClick={() => setPaused(!paused)}
          />
          <IconButton
            icon={RotateCcw}
            label="Give up and start again"
            onClick={() => onQuit({ session, seconds: clock.read() })}
          />
        </Row>
        <fieldset
          disabled={paused}
          className={styles.controls}
          onMouseDown={(event) => event.preventDefault()}
        >
          <Keypad digits={sheet.digits} onDigit={type} onErase={rubOut} />
          <div>
            <Button icon={PencilLine} aria-pressed={pencil} onClick={() => setPencil(!pencil)}>
              Pencil marks
            </Button>
            <Button
              icon={Undo2}
              data-repeats
              disabled={session.earlier.length === 0}
              onClick={() => act('take-back')}
            >
              Take back
            </Button>
          </div>
          {hasAssists && (
            <div role="group" aria-label="Assists">
              <Button icon={Lightbulb} onClick={() => act('hint')}>
                Hint
              </Button>
              <Button icon={CircleCheck} onClick={() => act('check')}>
                Check
              </Button>
              <Button icon={WandSparkles} onClick={() => act('fill')}>
                Fill marks
              </Button>
            </div>
          )}
        </fieldset>
        {ruleset !== 'no-hint' && (
          <Facts facts={[{ label: 'On the record', value: describeAssists(session) }]} />
        )}
        <p className="muted small">
          Arrows move, and digits write. Hold Shift, or press N, for pencil marks.
        </p>
      </Panel>
      {!paused && step && page.hint && (
        <Panel
          title={page.hint.length > 1 ? `Hint, step ${page.at + 1} of ${page.hint.length}` : 'Hint'}
          actions={
            page.hint.length > 1 && (
              <Button
                size="sm"
                data-repeats
                onClick={() => setPage({ hint: page.hint, at: (page.at + 1) % page.hint!.length })}
              >
                {page.at + 1 < page.hint.length ? 'Next step' : 'From the first'}
              </Button>
            )
          }
        >
          <Lesson
            step={step}
            ladder={ladder}
            branch={page.branch}
            onBranch={(branch) => setPage({ ...page, branch })}
          />
        </Panel>
      )}
      {!paused && feedback && !step && <Notice tone={feedback.tone}>{feedback.text}</Notice>}
    </PlayLayout>
  )
}
