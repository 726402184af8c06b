import clsx from 'clsx'
import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Decision } from '#adaptive/decide'
import { decimal, signed, type Hundredths } from '#adaptive/hundredths'
import { usesSignals, type RuleSet } from '#adaptive/rules'
import { count } from '#core/text'
import { Badge } from '#ui/kit/Badge'
import { Swatch } from '#ui/kit/charts/Legend'
import { formatNumber } from '#ui/kit/format'
import { Section } from '#ui/kit/Layout'
import { MONITOR_MEANING } from '../engine/glossary'
import { explain, hintLabel, outcomeLabel } from '../engine/reasons'
import type { Turn } from '../engine/session'
import { INK, paceOf } from './charts/palette'
import styles from './LevelStory.module.css'
import { useSweetSpot } from './sweet-spot'

const toneOf = (score: Hundredths) => clsx(score > 0 && styles.up, score < 0 && styles.down)

/** How the attempt went, the signals that it fired and their sum. */
export function Signals({ rules, turn }: { rules: RuleSet; turn: Turn }) {
  const { attempt, decision, hints } = turn
  const pace = paceOf(useSweetSpot(), attempt)
  return (
    <Section title="What happened" className={styles.part}>
      <p className={styles.attempt}>
        <Swatch color={pace.color} shape="dot" />
        <span>
          {attempt.quit ? 'Quit after' : 'Solved in'} <b>{formatNumber(attempt.duration, 1)} s</b>,{' '}
          <span className={styles.whole}>{count(attempt.mistakes, 'mistake')}</span>
        </span>
      </p>
      {decision && (
        <dl className={styles.signals}>
          {explain(rules, attempt, decision).evidence.map(({ label, score }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd className={toneOf(score)}>{signed(score)}</dd>
            </div>
          ))}
          {decision.method === 'signals' && (
            <div className={styles.sum}>
              <dt>{decision.signals.length > 0 ? 'Sum' : 'No signal fired'}</dt>
              <dd className={toneOf(decision.sum)}>{signed(decision.sum)}</dd>
            </div>
          )}
        </dl>
      )}
      {decision?.method === 'signals' && decision.signals.some(({ kind }) => kind === 'monitor') && (
        <p className="muted small">
          <strong>Monitor:</strong> {MONITOR_MEANING}
        </p>
      )}
      {hints.length > 0 && (
        <p className={clsx(styles.attempt, 'small muted')}>
          <Swatch color={INK.hint} />
          <span>{describeHints(turn)}</span>
        </p>
      )}
    </Section>
  )
}

/** Of the hints that idleness brought one after another, only the last is named. */
function describeHints({ hints }: Turn): string {
  return [...new Map(hints.map((hint) => [hint.cause, hintLabel(hint)])).values()].join('. ')
}

interface VerdictProps {
  rules: RuleSet
  decision: Decision
  /** The turns up to and including this one. */
  history: readonly Turn[]
  children?: ReactNode
}

/** Why the change was applied or held back. */
export function Verdict({ rules, decision, history, children }: VerdictProps) {
  const { before, profile, outcome } = decision
  return (
    <Section title="What the rules decide" className={styles.part}>
      <Move before={before} after={profile.difficulty} label={outcomeLabel(decision)} />
      {usesSignals(rules) &&
        decision.method === 'signals' &&
        rules.rateLimit.method === 'window-mean' &&
        outcome !== 'quit' && (
          <ScoreWindow turns={history.slice(-decision.windowSize)} size={rules.rateLimit.levels} />
        )}
      <p className={styles.why}>{explain(rules, history.at(-1)!.attempt, decision).verdict.join(' ')}</p>
      {children}
    </Section>
  )
}

function ScoreWindow({ turns, size }: { turns: readonly Turn[]; size: number }) {
  const scores = turns.slice(-10).map((turn) => turn.decision?.score ?? 0)
  return (
    <ol className={styles.window} aria-label="Scores in the window">
      {scores.map((score, at) => (
        <li key={at} className={toneOf(score)}>
          {signed(score)}
        </li>
      ))}
      {Array.from({ length: Math.min(10, size - turns.length) }, (_, at) => (
        <li key={`open ${at}`} className={styles.open} aria-label="Still to come" />
      ))}
    </ol>
  )
}

export function Move({ before, after, label }: { before: Hundredths; after: Hundredths; label: string }) {
  return (
    <p className={styles.move}>
      {before !== after && (
        <>
          <span className="muted">{decimal(before)}</span>
          <ArrowRight role="img" aria-label="to" />
        </>
      )}
      <b>{decimal(after)}</b>
      <Badge tone={after === before ? 'neutral' : after > before ? 'info' : 'warning'}>{label}</Badge>
    </p>
  )
}
