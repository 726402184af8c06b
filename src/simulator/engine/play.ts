import { decide } from '#adaptive/decide'
import { idleHints, longPausesIn, MISTAKE_HINT, openingHint, type Hint } from '#adaptive/hints'
import { newProfile, type Profile } from '#adaptive/profile'
import type { Activity, Phrase, RuleSet } from '#adaptive/rules'
import { seededRandom } from '#core/random'
import { newBoard, type Board } from './activities/board'
import type { Step } from './activities/step'
import type { Turn } from './session'

/** A level being played by a person. Times are milliseconds on a clock that the caller keeps, and may skip. */
export interface LiveLevel {
  board: Board
  startedAt: number
  lastActionAt: number
  mistakes: number
  /** These two count up to the last action; the idleness since then adds to them. */
  longPauses: number
  hints: Hint[]
  /** A hint that was not brought by idleness. It shows until the next action. */
  standingHint: Hint | undefined
}

export interface PlaySession {
  rules: RuleSet
  seed: string
  profile: Profile
  turns: Turn[]
  /** Absent between levels. */
  level?: LiveLevel
  /** The last level's board, as it ended. */
  lastBoard?: Board
}

export function newPlaySession(rules: RuleSet, seed: string): PlaySession {
  return { rules, seed, profile: newProfile(rules), turns: [] }
}

export function nextBoard({ rules, seed, profile, turns }: PlaySession, activity: Activity): Board {
  return newBoard(rules, activity, profile.difficulty, seededRandom(seed, 'play', turns.length))
}

export function startLevel(session: PlaySession, activity: Activity, now: number): PlaySession {
  const opening = openingHint(
    session.rules,
    session.turns.map(({ attempt }) => attempt.mistakes),
  )
  const level = {
    board: nextBoard(session, activity),
    startedAt: now,
    lastActionAt: now,
    mistakes: 0,
    longPauses: 0,
    hints: opening ? [opening] : [],
    standingHint: opening,
  }
  return { ...session, level }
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
    if (level.mistakes >= rules.hints.atMistake) level.standingHint = MISTAKE_HINT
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
  const { startedAt, mistakes, longPauses, hints, board } = level
  const attempt = { startedAt, duration: Math.max(0, now - startedAt) / 1000, mistakes, longPauses, quit }
  const decision = decide(session.rules, session.profile, attempt)
  const turn = { difficulty: decision.before, attempt, hints, decision }
  return {
    ...session,
    profile: decision.profile,
    turns: [...session.turns, turn],
    level: undefined,
    lastBoard: board,
  }
}
