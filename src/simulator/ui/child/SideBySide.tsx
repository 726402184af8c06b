import clsx from 'clsx'
import { Figure } from '#ui/kit/charts/Figure'
import { Legend } from '#ui/kit/charts/Legend'
import { Panel } from '#ui/kit/Layout'
import { Transport } from '#ui/kit/Transport'
import { describeContender, describeQuitBands } from '../../engine/glossary'
import { longestShown } from '../charts/time-axis'
import { useChartHeight } from '../charts/useChartHeight'
import { SessionFigures } from '../SessionFigures'
import { LevelCard } from './LevelCard'
import { legendOf, rowsOf, RunChart, type Run, type RunViewProps } from './RunChart'
import styles from './SideBySide.module.css'

/** Two runs of one child, on the same axes and under one cursor. */
export function SideBySide({ run, rival, childName, cursor, presenting }: RunViewProps & { rival: Run }) {
  const runs = [run, rival]
  const height = useChartHeight(presenting ? 560 : 640, presenting ? 236 : 220, 520, 230)
  const longest = longestShown(run.setup.goal.sweetSpot, [...run.turns, ...rival.turns])
  const quitBands = new Set(runs.map(({ setup }) => describeQuitBands(setup.rules)))
  return (
    <div className={styles.sides}>
      {runs.map((side, at) => (
        <Figure
          key={at}
          className={styles.chart}
          title={side.name}
          actions={<SessionFigures rules={side.setup.rules} turns={side.turns} before={side.before} />}
          csv={() => rowsOf(side)}
        >
          <p className={clsx(styles.meaning, 'muted small')}>{describeContender(side.setup)}</p>
          <RunChart run={side} {...{ cursor, height, longest, presenting }} />
        </Figure>
      ))}
      <Panel className={styles.shared}>
        <div className={styles.playback}>
          <Transport cursor={cursor} noun="level" countFrom={1} />
          <Legend entries={legendOf(run, rival)} />
        </div>
        <p className="muted small">
          <strong>{childName}, with the same luck on both sides.</strong> {[...quitBands].join(' ')}
        </p>
      </Panel>
      {runs.map(({ name, setup, turns }, at) => (
        <LevelCard key={at} {...{ setup, turns }} at={cursor.at} under={name} />
      ))}
    </div>
  )
}
