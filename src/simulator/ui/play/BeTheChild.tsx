import { FastForward, RotateCcw } from 'lucide-react'
import { Button } from '#ui/kit/Button'
import { Figure } from '#ui/kit/charts/Figure'
import { Segmented } from '#ui/kit/Choice'
import { Grid, Panel, Row, Spacer, Stack, Toolbar } from '#ui/kit/Layout'
import { useShortcut } from '#ui/kit/shortcuts'
import { dropLevel } from '../../engine/play'
import { runRows } from '../../engine/run-csv'
import { SessionChart, sessionLegend } from '../charts/SessionChart'
import { useChartHeight } from '../charts/useChartHeight'
import { ACTIVITY_OPTIONS, LANGUAGE_OPTIONS } from '../controls/options'
import { RulesBar } from '../controls/RuleSliders'
import { Signals, Verdict } from '../LevelStory'
import type { ViewProps } from '../useSetup'
import styles from './play.module.css'
import { Stage } from './Stage'
import { usePlay, type Play } from './usePlay'

const WEEK = 7 * 86_400

export function BeTheChild({ setup, change, presenting }: ViewProps) {
  const play = usePlay(setup)
  const { rules, turns, profile } = play.session
  const last = turns.at(-1)
  const height = useChartHeight(presenting ? 450 : 530, 260, 520)
  return (
    <>
      {!presenting && (
        <Toolbar label="Game">
          <Segmented
            label="Activity"
            value={setup.activity}
            options={ACTIVITY_OPTIONS}
            onChange={(activity) => {
              play.update(dropLevel)
              change({ activity })
            }}
          />
          <Segmented
            label="Language"
            value={setup.language}
            options={LANGUAGE_OPTIONS}
            onChange={(language) => change({ language })}
          />
          <Spacer />
          <RulesBar {...{ setup, change }} />
        </Toolbar>
      )}
      <div className={styles.layout}>
        <Stack>
          <Stage play={play} setup={setup} />
          <TimeSkips play={play} />
        </Stack>
        <Stack>
          <Figure
            title="Your session"
            legend={sessionLegend(setup.goal.sweetSpot, 'Difficulty', [], false)}
            csv={() => runRows(rules, turns, () => 'player')}
          >
            <SessionChart
              {...{ rules, turns, height }}
              levels={Math.max(10, turns.length + 2)}
              upcoming={profile.difficulty}
              large={presenting}
            />
          </Figure>
          <Panel>
            {last?.decision ? (
              <Grid min={170} aria-live="polite">
                <Signals rules={rules} turn={last} />
                <Verdict rules={rules} decision={last.decision} history={turns} />
              </Grid>
            ) : (
              <p className="muted">
                Play as a child would. Be quick and the levels get harder; dawdle, make mistakes or quit, and
                they get easier. After each level, the rules’ reasons appear here.
              </p>
            )}
          </Panel>
        </Stack>
      </div>
    </>
  )
}

function TimeSkips({ play: { skip, update, restart } }: { play: Play }) {
  // A child who leaves for a week is not still on the level.
  function skipWeek(): void {
    update(dropLevel)
    skip(WEEK)
  }
  useShortcut('t', () => skip(10), { label: 'Skip ten seconds' })
  useShortcut('m', () => skip(60), { label: 'Skip a minute' })
  useShortcut('w', skipWeek, { label: 'Skip a week' })
  const skips = [
    { label: '10 seconds', run: () => skip(10) },
    { label: 'A minute', run: () => skip(60) },
    { label: 'A week', run: skipWeek },
  ]
  return (
    <Row wrap role="group" aria-label="Skip ahead" gap={1}>
      <span className={styles.skipLabel}>
        <FastForward /> Skip ahead
      </span>
      {skips.map(({ label, run }) => (
        // A click leaves the focus on the board, so that its keys go on working.
        <Button key={label} data-repeats onMouseDown={(event) => event.preventDefault()} onClick={run}>
          {label}
        </Button>
      ))}
      <Spacer />
      <Button variant="ghost" icon={RotateCcw} onClick={restart}>
        Start over
      </Button>
    </Row>
  )
}
