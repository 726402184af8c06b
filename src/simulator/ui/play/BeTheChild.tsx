import { FastForward, RotateCcw } from 'lucide-react'
import { decimal } from '#adaptive/hundredths'
import { Button } from '#ui/kit/Button'
import { Figure } from '#ui/kit/charts/Figure'
import { Segmented } from '#ui/kit/Choice'
import { Grid, Panel, Row, Spacer, Stack, Toolbar } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { useShortcut } from '#ui/kit/shortcuts'
import { describeContender } from '../../engine/glossary'
import { currentDifficulty, dropLevel, playRows, type PlaySession } from '../../engine/play'
import { hasAdjustments, SessionChart, sessionLegend } from '../charts/SessionChart'
import { useChartHeight } from '../charts/useChartHeight'
import { ACTIVITY_OPTIONS, LANGUAGE_OPTIONS } from '../controls/options'
import { labelOf, RULE_SETS, usePresets } from '../controls/presets'
import { RulesBar } from '../controls/RuleSliders'
import { Signals, Verdict } from '../LevelStory'
import { WhatIf } from '../present/WhatIf'
import type { ViewProps } from '../useSetup'
import styles from './play.module.css'
import { Stage } from './Stage'
import { usePlay, type Play } from './usePlay'

const WEEK = 7 * 86_400

export function BeTheChild({ setup, change, presenting }: ViewProps) {
  const play = usePlay(setup)
  const { session } = play
  const { rules, turns } = session
  const rulesName = labelOf(usePresets(RULE_SETS), rules)
  const height = useChartHeight(presenting ? 510 : 570, presenting ? 220 : 240, 520)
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
          <Stage {...{ play, setup, presenting }} />
          <TimeSkips play={play} />
        </Stack>
        <Stack>
          <Figure
            title="Your session"
            description={`${rulesName}: ${describeContender({ method: 'rules', rules })}`}
            legend={sessionLegend(setup.goal.sweetSpot, 'Difficulty', [], false, hasAdjustments(turns))}
            csv={() => playRows(session)}
          >
            <SessionChart
              {...{ rules, turns, height }}
              levels={Math.max(10, turns.length + 2)}
              upcoming={currentDifficulty(session)}
              large={presenting}
            />
          </Figure>
          <Panel>
            <LastLevel session={session} />
          </Panel>
        </Stack>
      </div>
      <WhatIf {...{ setup, change, presenting }} />
    </>
  )
}

function LastLevel({ session }: { session: PlaySession }) {
  const turn = session.turns.at(-1)
  if (!turn)
    return (
      <p className="muted">
        Play as a child would. Be quick and the levels get harder; dawdle, make mistakes or quit, and they get
        easier. After each level, the rules’ reasons appear here.
      </p>
    )
  const { rules, decision } = turn
  const next = currentDifficulty(session)
  return (
    <Stack gap={2} aria-live="polite">
      <Grid min={170}>
        <Signals {...{ rules, turn }} />
        <Verdict {...{ rules, decision }} history={session.turns} />
      </Grid>
      {next !== decision.profile.difficulty && (
        <Notice>The edited bounds move the next level to {decimal(next)}.</Notice>
      )}
    </Stack>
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
        <Button key={label} data-repeats onClick={run}>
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
