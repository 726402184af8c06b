import type { ReactNode } from 'react'
import type { RuleSet } from '#adaptive/rules'
import { idleSeconds, pausesSoFar, type LiveLevel } from '../../engine/play'
import { INK } from '../charts/palette'
import { useSweetSpot } from '../sweet-spot'
import styles from './play.module.css'

/** What the rules are watching while the level is played. */
export function Gauges({ rules, level, now }: { rules: RuleSet; level: LiveLevel | undefined; now: number }) {
  const elapsed = level ? Math.max(0, now - level.startedAt) / 1000 : 0
  const idle = level ? idleSeconds(level, now) : 0
  const { gentleAfter, specificAfter, verySpecificAfter } = rules.hints
  const sweetSpot = useSweetSpot()
  const sweet = elapsed >= sweetSpot.from && elapsed <= sweetSpot.to
  return (
    <dl className={styles.gauges}>
      <Gauge label="Time" value={`${Math.floor(elapsed)} s`}>
        <Bar
          value={elapsed}
          marks={[sweetSpot.from, sweetSpot.to]}
          end={(sweetSpot.to * 4) / 3}
          color={sweet ? INK.sweet : INK.outside}
        />
      </Gauge>
      <Gauge label="Idle" value={`${Math.floor(idle)} s`}>
        <Bar
          value={idle}
          marks={[gentleAfter, specificAfter, verySpecificAfter]}
          end={verySpecificAfter * 1.15}
          color={INK.hint}
        />
      </Gauge>
      <Gauge label="Mistakes" value={level?.mistakes ?? 0} />
      <Gauge label="Long pauses" value={level ? pausesSoFar(rules, level, now) : 0} />
    </dl>
  )
}

function Gauge({ label, value, children }: { label: string; value: ReactNode; children?: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <b>{value}</b>
        {children}
      </dd>
    </div>
  )
}

function Bar({ value, marks, end, color }: { value: number; marks: number[]; end: number; color: string }) {
  const along = (seconds: number) => `${Math.min(100, (100 * seconds) / end)}%`
  return (
    <span className={styles.bar} aria-hidden>
      <span style={{ width: along(value), background: color }} />
      {marks.map((mark) => (
        <i key={mark} style={{ left: along(mark) }}>
          {mark}
        </i>
      ))}
    </span>
  )
}
