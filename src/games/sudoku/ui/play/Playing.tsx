import {
  CircleCheck,
  CircleSlash,
  Lightbulb,
  Pause,
  PencilLine,
  Play,
  RotateCcw,
  Undo2,
  WandSparkles,
} from 'lucide-react'
import { useState } from 'react'
import { Button, IconButton } from '#ui/kit/Button'
import { Panel, Row, Spacer } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { useShortcut } from '#ui/kit/shortcuts'
import { Facts } from '#ui/kit/Stat'
import { boardMarks, type Tool } from '../../engine/play/actions'
import type { SavedGame } from '../../engine/play/savedGame'
import type { Session } from '../../engine/play/session'
import { candidatesOf } from '../../engine/play/sheet'
import type { Step } from '../../engine/walkthrough'
import { InputBoard } from '../board/InputBoard'
import { Keypad } from '../board/Keypad'
import { Lesson } from '../viewer/Lesson'
import styles from './Play.module.css'
import { PlayLayout, HiddenBoard } from './PlayLayout'
import { ProofRules } from './ProofRules'
import { clockTime, describeAssists } from './runs'
import { changeGame, useSavedGames } from './savedGames'
import { useClock } from './useClock'
import { usePlay, type PlayedPuzzle } from './usePlay'

interface PlayingProps {
  id: string
  game: SavedGame
  puzzle: PlayedPuzzle
  onSolved: (session: Session, seconds: number) => void
  onQuit: () => void
}

/** The part of a hint that is on show. */
interface HintPage {
  hint?: Step[]
  at: number
  branch?: number
}

const TYPING_HELP: Record<Tool, string> = {
  digit: 'Arrows move, and digits write. Hold Shift, or press N, for pencil marks.',
  pencil: 'Digits are pencilled in or rubbed out. Hold Shift, or press N, to write.',
  strike: 'Choose a cell, then the candidate to strike. Hold Shift, or press X, to write.',
}

export function Playing({ id, game: { session, paused }, puzzle, onSolved, onQuit }: PlayingProps) {
  const [tool, setTool] = useState<Tool>('digit')
  const [focus, setFocus] = useState(() => Math.max(0, session.sheet.digits.indexOf('0')))
  const clock = useClock(id, !paused)
  const [feedback, act] = usePlay(id, session, puzzle, (solved) => onSolved(solved, clock.read()))
  const isUnsaved = useSavedGames(({ unsaved }) => unsaved.includes(id))
  const { sheet, ruleset } = session
  const hasAssists = ruleset === 'standard'
  const { struck, remaining } = candidatesOf(sheet)

  const [page, setPage] = useState<HintPage>({ at: 0 })
  if (page.hint !== feedback?.hint) setPage({ hint: feedback?.hint, at: 0 })
  const step = page.hint?.[page.at]

  const shiftedTool = tool === 'digit' ? 'pencil' : 'digit'
  const type = (digit: number, shifted = false) =>
    act({ cell: focus, digit, tool: shifted ? shiftedTool : tool })
  const rubOut = () => type(0)
  const toggle = (chosen: Tool) => setTool(tool === chosen ? 'digit' : chosen)
  const togglePause = () => changeGame(id, { paused: !paused })

  useShortcut('n', () => toggle('pencil'), { label: 'Pencil marks on or off' })
  useShortcut('x', () => toggle('strike'), { label: 'Striking on or off', enabled: ruleset === 'proof' })
  useShortcut('p', togglePause, { label: 'Pause or go on' })
  // Bound during a pause too, or it would undo the last edit of the project.
  useShortcut('mod+z', () => !paused && act('take-back'), { label: 'Take back a move' })
  useShortcut('h', () => act('hint'), { label: 'Hint', enabled: hasAssists && !paused })

  const board = paused ? (
    <HiddenBoard givens={puzzle.givens} />
  ) : (
    <InputBoard
      label="Puzzle"
      givens={puzzle.givens}
      digits={sheet.digits}
      {...boardMarks({ session, feedback }, page.at, page.branch)}
      {...(tool === 'strike' && { marks: remaining, marksName: 'candidates' })}
      struck={struck}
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
            onClick={togglePause}
          />
          <IconButton icon={RotateCcw} label="Give up and start again" onClick={onQuit} />
        </Row>
        <fieldset
          disabled={paused}
          className={styles.controls}
          onMouseDown={(event) => event.preventDefault()}
        >
          <Keypad
            digits={sheet.digits}
            strikable={tool === 'strike' ? remaining[focus] : undefined}
            onDigit={type}
            onErase={rubOut}
          />
          <div>
            <Button icon={PencilLine} aria-pressed={tool === 'pencil'} onClick={() => toggle('pencil')}>
              Pencil marks
            </Button>
            {ruleset === 'proof' && (
              <Button icon={CircleSlash} aria-pressed={tool === 'strike'} onClick={() => toggle('strike')}>
                Strike
              </Button>
            )}
            <Button
              icon={Undo2}
              data-repeats
              disabled={session.takeBacks.length === 0}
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
        <p className="muted small">{paused ? 'The game is paused. Press P to go on.' : TYPING_HELP[tool]}</p>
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
            ladder={puzzle.model.contract.tiers}
            branch={page.branch}
            onBranch={(branch) => setPage({ ...page, branch })}
          />
        </Panel>
      )}
      {!paused && feedback && !step && (
        <Notice tone={feedback.tone} title={feedback.title}>
          {feedback.text}
        </Notice>
      )}
      {isUnsaved && (
        <Notice tone="warning" title="This game is not being saved">
          The browser’s storage is full or blocked, so your latest moves last only until this tab closes.
          Discarding other games may make room.
        </Notice>
      )}
      {ruleset === 'proof' && <ProofRules session={session} puzzle={puzzle} />}
    </PlayLayout>
  )
}
