import { DoorOpen, Play as PlayIcon, Volume2, VolumeX } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { hintPhrase, type Hint } from '#adaptive/hints'
import { decimal } from '#adaptive/hundredths'
import type { Activity, Language, Phrase } from '#adaptive/rules'
import { Button, IconButton } from '#ui/kit/Button'
import { Panel, Row } from '#ui/kit/Layout'
import { useShortcut } from '#ui/kit/shortcuts'
import { activityAt, describeBoard } from '../../engine/activities/board'
import {
  act,
  currentDifficulty,
  currentHint,
  encouragement,
  isBackFromBreak,
  nextBoard,
  quitLevel,
  startLevel,
} from '../../engine/play'
import { HINT_LEVELS } from '../../engine/reasons'
import type { Setup } from '../../engine/setup'
import { OwnActivities } from '../boards/OwnActivities'
import { Scene } from '../boards/Scene'
import { Speech } from '../boards/Speech'
import { useChartHeight } from '../charts/useChartHeight'
import { Gauges } from './Gauges'
import styles from './play.module.css'
import { useBoardFocus } from './useBoardFocus'
import type { Play } from './usePlay'

/** The game's own words. Hints and encouragement are part of the rule set. */
const WORDS = {
  colours: { de: 'Male das Muster nach.', en: 'Copy the pattern.' },
  labyrinth: { de: 'Finde den Weg zum Stern.', en: 'Find the way to the star.' },
  numbers: { de: 'Wie viele Punkte siehst du?', en: 'How many dots can you see?' },
  solved: { de: 'Super gemacht!', en: 'Well done!' },
  ready: { de: 'Spielen wir?', en: 'Shall we play?' },
  back: { de: 'Schön, dass du wieder da bist!', en: 'Good to have you back!' },
} satisfies Record<string, Phrase>

const HOW_TO_PLAY: Record<Activity, string> = {
  colours: 'Pick a colour, then tap its cells. Keys: digits, arrows and Enter.',
  labyrinth: 'Drag or tap along the path, or use the arrows. A wrong turn is a mistake.',
  numbers: 'Tap the number, or type it; 0 is ten.',
}

/** The scene's height over its width. */
const SCENE_RATIO = 0.66

/** The game, with the figures that the rules watch underneath. */
export function Stage({ play, setup, presenting }: { play: Play; setup: Setup; presenting: boolean }) {
  const { activity: choice, language } = setup
  const { session, now, update } = play
  const { rules, level, turns, lastBoard } = session
  const [soundOn, setSoundOn] = useState(false)
  const activity = activityAt(choice, turns.length)
  const board = level?.board ?? lastBoard ?? nextBoard(session, activity)
  const hint = level && currentHint(rules, level, now)
  const text = lineFor(play, hint)[language]
  useVoice(text, language, soundOn)
  useShortcut('q', () => update(quitLevel), { label: 'Quit the level', enabled: level !== undefined })
  const ownLines = Math.min(3, rules.activities.own?.length ?? 0)
  const height = useChartHeight((presenting ? 400 : 440) + ownLines * 30, 224, 900, 900)
  const scene = useRef<HTMLDivElement>(null)
  useBoardFocus(scene, level !== undefined)

  const finished = !level && lastBoard ? turns.at(-1) : undefined
  const difficulty = finished?.difficulty ?? currentDifficulty(session)
  return (
    <Panel
      title={`Level ${finished ? turns.length : turns.length + 1} at difficulty ${decimal(difficulty)}`}
      description={describeBoard(board)}
      actions={
        <>
          <IconButton
            icon={soundOn ? Volume2 : VolumeX}
            label="Speak the messages"
            aria-pressed={soundOn}
            onClick={() => setSoundOn(!soundOn)}
          />
          <Button icon={DoorOpen} disabled={!level} onClick={() => update(quitLevel)}>
            Quit level
          </Button>
        </>
      }
    >
      <Row role="status" aria-label="The guide says">
        <Speech {...{ text, language }} tag={hint && HINT_LEVELS[hint.level]} />
      </Row>
      <div ref={scene} className={styles.scene} style={{ maxWidth: height / SCENE_RATIO }}>
        <Scene
          key={level?.startedAt}
          board={board}
          hint={hint?.level}
          onStep={level && ((step) => update((current, time) => act(current, step, time)))}
        >
          {!level && (
            <div className={styles.curtain}>
              <Button
                variant="primary"
                icon={PlayIcon}
                autoFocus={lastBoard !== undefined}
                onClick={() => update((current, time) => startLevel(current, activity, time))}
              >
                {turns.length === 0 ? 'Start playing' : 'Next level'}
              </Button>
            </div>
          )}
        </Scene>
      </div>
      <p className="muted small">{HOW_TO_PLAY[board.activity]}</p>
      <OwnActivities {...{ rules, difficulty }} />
      <Gauges {...{ rules, level, now }} />
    </Panel>
  )
}

function lineFor({ session, now }: Play, hint: Hint | undefined): Phrase {
  const { rules, seed, level, turns, lastBoard } = session
  if (level) return hint ? hintPhrase(rules, hint.level, level.board.activity) : WORDS[level.board.activity]
  if (isBackFromBreak(session, now)) return WORDS.back
  if (!lastBoard) return WORDS.ready
  return turns.at(-1)?.attempt.quit ? encouragement(rules, seed, turns.length) : WORDS.solved
}

/** Speaks each new line, if the browser has a voice for the language. Voices that need a server are not used. */
function useVoice(text: string, language: Language, soundOn: boolean): void {
  useEffect(() => {
    if (!soundOn || !('speechSynthesis' in window)) return
    function speak(): void {
      const voice = speechSynthesis
        .getVoices()
        .find(({ lang, localService }) => localService && lang.startsWith(language))
      if (!voice) return
      speechSynthesis.removeEventListener('voiceschanged', speak)
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }))
    }
    // Some browsers list their voices only after they are first asked.
    speechSynthesis.addEventListener('voiceschanged', speak)
    speak()
    return () => {
      speechSynthesis.removeEventListener('voiceschanged', speak)
      speechSynthesis.cancel()
    }
  }, [text, language, soundOn])
}
