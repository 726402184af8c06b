import clsx from 'clsx'
import { useMemo } from 'react'
import { hintPhrase } from '#adaptive/hints'
import { seededRandom } from '#core/random'
import { Section } from '#ui/kit/Layout'
import { activityAt, describeBoard, newBoard } from '../../engine/activities/board'
import { decidingRules } from '../../engine/controllers'
import { encouragement } from '../../engine/play'
import { moveLabel } from '../../engine/reasons'
import type { Turn } from '../../engine/session'
import type { Setup } from '../../engine/setup'
import { OwnActivities } from '../boards/OwnActivities'
import { Scene } from '../boards/Scene'
import { Speech } from '../boards/Speech'
import { Move, Signals, Verdict } from '../LevelStory'
import styles from './OneChild.module.css'

interface LevelCardProps {
  setup: Setup
  turns: readonly Turn[]
  at: number
  /** The contender's name, where the card is one of two. */
  under?: string
}

function yardstickReason(method: Setup['method'], next: Turn | undefined): string {
  if (next?.ability === undefined) return 'This was the last level.'
  if (method === 'fixed') return 'Whatever happened, the next level has the starting difficulty.'
  return `It reads the child’s true ability, now ${next.ability.toFixed(2)}, and aims just below it.`
}

/** One level from left to right: what the child sees, what happened, and what follows from it. */
export function LevelCard({ setup, turns, at, under }: LevelCardProps) {
  const { seed, child, language, method } = setup
  const rules = useMemo(() => decidingRules(setup), [setup])
  const turn = turns[at]!
  const { difficulty, decision } = turn
  const activity = activityAt(setup.activity, at)
  const board = useMemo(
    () => newBoard(rules, activity, difficulty, seededRandom(seed, 'board', child, at)),
    [rules, activity, difficulty, seed, child, at],
  )
  const hint = turn.hints.at(-1)?.level
  const said = turn.attempt.quit ? encouragement(rules, seed, at) : hint && hintPhrase(rules, hint, activity)
  const speech = said && <Speech small text={said[language]} language={language} />
  const next = turns[at + 1]?.difficulty
  const name = under ? `Level ${at + 1}, ${under}` : `Level ${at + 1}`
  return (
    <section className={clsx(styles.level, under && styles.half)} tabIndex={0} aria-label={name}>
      <Section title={under ? name : `What the child sees on level ${at + 1}`} className={styles.sees}>
        <Scene {...{ board, hint }} />
        <p className="muted small">{describeBoard(board)}</p>
        <OwnActivities {...{ rules, difficulty }} />
      </Section>
      <Signals {...{ rules, turn }} />
      {decision ? (
        <Verdict {...{ rules, decision }} history={turns.slice(0, at + 1)}>
          {speech}
        </Verdict>
      ) : (
        <Section title="What the controller decides">
          {next !== undefined && (
            <Move before={difficulty} after={next} label={moveLabel(difficulty, next)} />
          )}
          <p>{yardstickReason(method, turns[at + 1])}</p>
          {speech}
        </Section>
      )}
    </section>
  )
}
