import type { RuleSet } from '#adaptive/rules'
import { formatDelta } from '#ui/kit/format'
import { MEASURE_TERMS, measureSession, quitBand } from '../engine/measures'
import { QUIT_BANDS } from '../engine/reasons'
import type { Turn } from '../engine/session'
import type { SweetSpot } from '../engine/sweet-spot'
import verdicts from './Estimate.module.css'
import styles from './SessionFigures.module.css'
import { useSweetSpot } from './sweet-spot'

interface SessionFiguresProps {
  rules: RuleSet
  turns: readonly Turn[]
  /** The run to show each figure's change against. */
  before?: readonly Turn[]
}

function figuresOf(rules: RuleSet, turns: readonly Turn[], bounds: SweetSpot) {
  const { sweetSpot, quits, hints } = measureSession(rules, turns, bounds)
  return {
    sweetSpot: Math.round(sweetSpot * 100),
    quits: Math.round(quits * turns.length),
    hints: Math.round(hints * turns.length),
  }
}

/** A session in three numbers. */
export function SessionFigures({ rules, turns, before }: SessionFiguresProps) {
  const sweetSpot = useSweetSpot()
  const now = figuresOf(rules, turns, sweetSpot)
  const then = before ? figuresOf(rules, before, sweetSpot) : now
  const labels = {
    sweetSpot: 'Sweet spot',
    quits: `${now.quits === 1 ? 'Quit' : 'Quits'} (${QUIT_BANDS[quitBand(rules, now.quits, turns.length)].toLowerCase()})`,
    hints: 'Hints',
  }
  return (
    <dl className={styles.figures}>
      {(['sweetSpot', 'quits', 'hints'] as const).map((measure) => {
        const change = now[measure] - then[measure]
        const better = change > 0 === (MEASURE_TERMS[measure].better === 'higher')
        return (
          <div key={measure}>
            <dt>{labels[measure]}</dt>
            <dd>
              {now[measure]}
              {measure === 'sweetSpot' && '%'}
              {change !== 0 && (
                <small className={better ? verdicts.better : verdicts.worse}> {formatDelta(change)}</small>
              )}
            </dd>
          </div>
        )
      })}
    </dl>
  )
}
