import type { Decision } from '#adaptive/decide'
import { hintsDuring, openingHint, type Hint } from '#adaptive/hints'
import { toFraction, type Hundredths } from '#adaptive/hundredths'
import type { Attempt } from '#adaptive/rules'
import { DAY_MS } from '#core/time'
import { DRAW, DRAWS_PER_LEVEL } from './children'
import { newPicker, type Contender } from './controllers'
import { unbent } from './curves'
import { attemptAt, demandOf, firstAbility, learningAt, paceHandicap, type SimulatedChild } from './response'

/** One level of a session, whoever played it. */
export interface Turn {
  difficulty: Hundredths
  attempt: Attempt
  hints: Hint[]
  decision: Decision | undefined
  /** Known only for a simulated child. */
  ability?: number
}

export interface SimulatedTurn extends Turn {
  ability: number
}

/** Plays as many levels as the child has luck for. */
export function simulateSession(contender: Contender, child: SimulatedChild): SimulatedTurn[] {
  const { traits, assumptions, luck } = child
  const picker = newPicker(contender)
  const turns: SimulatedTurn[] = []
  const mistakes: number[] = []
  let learned = firstAbility(child)
  const { curves } = assumptions
  const handicap = paceHandicap(child)
  let rust = 0
  let clock = 0

  for (let at = 0; at < luck.draws.length; at += DRAWS_PER_LEVEL) {
    const ability = curves ? unbent(curves.scale, learned - rust - handicap) : learned - rust
    const difficulty = picker.next(ability)
    const opening = openingHint(contender.rules, mistakes)
    const form = traits.wobble * luck.draws[at + DRAW.wobble]! + (opening ? assumptions.hintHelp : 0)
    const gap = demandOf(assumptions, toFraction(difficulty)) - (learned - rust + form)
    const attempt = attemptAt(child, at, gap, clock)
    const hints = hintsDuring(contender.rules, opening, attempt)
    turns.push({ difficulty, attempt, hints, decision: picker.observe(attempt), ability })

    mistakes.push(attempt.mistakes)
    if (!attempt.quit) learned += learningAt(child, at, gap)
    clock += (attempt.duration + assumptions.secondsBetweenLevels) * 1000
    rust *= assumptions.breakFade
    if (turns.length === traits.breakAfter) {
      clock += traits.breakDays * DAY_MS
      rust = traits.breakCost
    }
  }
  return turns
}
