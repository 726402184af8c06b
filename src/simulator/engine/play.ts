import { decide, type Decision } from '#adaptive/decide'
import { idleHints, longPausesIn, MISTAKE_HINT, mistakeHint, openingHint, type Hint } from '#adaptive/hints'
import type { Hundredths } from '#adaptive/hundredths'
import { isReturn, newProfile, profileUnder, type Profile } from '#adaptive/profile'
import type { Activity, Phrase, RuleSet } from '#adaptive/rules'
import type { CsvCell } from '#core/csv'
import { seededRandom } from '#core/random'
import { newBoard, type Board } from './activities/board'
import type { Step } from './activities/step'
import { breakHoursOf } from './controllers'
import { runRows } from './run-csv'
import type { Turn } from './session'

/** A level being played by a person. Times are milliseconds on a clock that the caller keeps, and may skip. */
export interface LiveLevel {
  board: Board
  difficulty: Hundredths
  startedAt: number
  lastActionAt: number
  mistakes: number
  /** These two count up to the last action; the idleness since then adds to them. */
  longPauses: number
  hints: Hint[]
  /** A hint that was not brought by idleness. It shows until the next action. */
  standingHint: Hint | undefined
}

export interface PlayedTurn extends Turn {
  decision: Decision
  /** The rules that decided it, which may since have been edited. */
  rules: RuleSet
}

export interface PlaySession {
  /** They may be replaced at any time, and apply from then on. */
  rules: RuleSet
  seed: string
  /** Edited bounds reach it only as a level starts, so a slider that is moved and moved back leaves no trace. */
  profile: Profile
  turns: PlayedTurn[]
  /** Absent between levels. */
  level?: LiveLevel
  /** The last level's board, as it ended. */
  lastBoard?: Board
}

export function newPlaySession(rules: RuleSet, seed: string): PlaySession {
  return { rules, seed, profile: newProfile(rules), turns: [] }
}

/** The difficulty of the level in hand, or else of the one that would start now. */
export function currentDifficulty(session: PlaySession): Hundredths {
  return (session.level ?? nextProfile(session)).difficulty
}

/** Until a level is finished, edited rules also set the start. */
function nextProfile({ rules, profile, turns }: PlaySession): Profile {
  return turns.length === 0 ? newProfile(rules) : profileUnder(rules, profile)
}

export function nextBoard(session: PlaySession, activity: Activity): Board {
  const { rules, seed, turns } = session
  return newBoard(rules, activity, nextProfile(session).difficulty, seededRandom(seed, 'play', turns.length))
}

/** Whether the child has been away for what the rules call a long break. */
export function isBackFromBreak({ rules, profile }: PlaySession, now: number): boolean {
  return isReturn(breakHoursOf(rules), profileUnder(rules, profile), now)
}

export function startLevel(session: PlaySession, activity: Activity, now: number): PlaySession {
  const opening = openingHint(
    session.rules,
    session.turns.map(({ attempt }) => attempt.mistakes),
  )
  const profile = nextProfile(session)
  const level = {
    board: nextBoard(session, activity),
    difficulty: profile.difficulty,
    startedAt: now,
    lastActionAt: now,
    mistakes: 0,
    longPauses: 0,
    hints: opening ? [opening] : [],
    standingHint: opening,
  }
  return { ...session, profile, level }
}

/** Puts the level away unrecorded, as when the presenter changes the activity. */
export function dropLevel(session: PlaySession): PlaySession {
  return { ...session, level: undefined, lastBoard: undefined }
}

export function idleSeconds(level: LiveLevel, now: number): number {
  return Math.max(0, now - level.lastActionAt) / 1000
}

export function pausesSoFar(rules: RuleSet, level: LiveLevel, now: number): number {
  return level.longPauses + longPausesIn(rules, idleSeconds(level, now))
}

/** The hint on show. Hints only escalate, so idleness never replaces a specific hint with a gentle one. */
export function currentHint(rules: RuleSet, level: LiveLevel, now: number): Hint | undefined {
  const idle = idleHints(rules, idleSeconds(level, now)).at(-1)
  if (idle?.level === 'gentle' && level.standingHint?.level === 'specific') return level.standingHint
  return idle ?? level.standingHint
}

export function act(session: PlaySession, step: Step<Board>, now: number): PlaySession {
  const { rules } = session
  if (!session.level) return session
  const level = { ...endIdleness(rules, session.level, now), board: step.board }
  if (step.mistake) {
    level.mistakes++
    level.standingHint = mistakeHint(rules, level.mistakes)
    if (level.mistakes === rules.hints.atMistake) level.hints.push(MISTAKE_HINT)
  }
  return step.solved ? finish(session, level, now, false) : { ...session, level }
}

export function quitLevel(session: PlaySession, now: number): PlaySession {
  return session.level ? finish(session, endIdleness(session.rules, session.level, now), now, true) : session
}

/** What is said after a quit. */
export function encouragement(rules: RuleSet, seed: string, level: number): Phrase {
  return seededRandom(seed, 'encouragement', level).pick(rules.messages.encouragement)
}

/** The session as a table with a header. Each row has the reasons of the rules that decided it. */
export function playRows({ rules, turns }: PlaySession): CsvCell[][] {
  const player = () => 'player'
  return [
    ...runRows(rules, [], player),
    ...turns.flatMap((turn) => runRows(turn.rules, [turn], player).slice(1)),
  ]
}

function endIdleness(rules: RuleSet, level: LiveLevel, now: number): LiveLevel {
  return {
    ...level,
    lastActionAt: now,
    longPauses: pausesSoFar(rules, level, now),
    hints: [...level.hints, ...idleHints(rules, idleSeconds(level, now))],
    standingHint: undefined,
  }
}

function finish(session: PlaySession, level: LiveLevel, now: number, quit: boolean): PlaySession {
  const { difficulty, startedAt, mistakes, longPauses, hints, board } = level
  const attempt = { startedAt, duration: Math.max(0, now - startedAt) / 1000, mistakes, longPauses, quit }
  // The rules may have changed during the level, which was still played at its own difficulty.
  const profile = { ...profileUnder(session.rules, session.profile), difficulty }
  const decision = decide(session.rules, profile, attempt)
  const turn = { difficulty, attempt, hints, decision, rules: session.rules }
  return {
    ...session,
    profile: decision.profile,
    turns: [...session.turns, turn],
    level: undefined,
    lastBoard: board,
  }
}
