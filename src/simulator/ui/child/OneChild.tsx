import clsx from 'clsx'
import { CalendarClock, Dices, DoorOpen, Rabbit, Smile, Turtle, Waves, type LucideIcon } from 'lucide-react'
import { useMemo } from 'react'
import { sameJson } from '#core/json'
import { Button } from '#ui/kit/Button'
import { Figure } from '#ui/kit/charts/Figure'
import { useCursor } from '#ui/kit/cursor'
import { ProblemList } from '#ui/kit/Notice'
import { Transport } from '#ui/kit/Transport'
import { useQueryParam } from '#ui/routing/router'
import { SCENARIOS } from '../../engine/children'
import { contenderName } from '../../engine/controllers'
import { describeContender, describeQuitBands } from '../../engine/glossary'
import { runOf } from '../../engine/runs'
import { makeChildFile } from '../../engine/saved-child'
import type { Setup } from '../../engine/setup'
import type { Traits } from '../../engine/traits'
import { makeVersusToken, parseVersusToken } from '../../engine/versus'
import { longestShown } from '../charts/time-axis'
import { useChartHeight } from '../charts/useChartHeight'
import { CHILDREN, labelOf, offerWayBack, RULE_SETS, usePresets } from '../controls/presets'
import { ModelNote } from '../ModelNote'
import { useWhatIfStart } from '../present/useWhatIfStart'
import { WhatIf } from '../present/WhatIf'
import { SessionFigures } from '../SessionFigures'
import { useKeptParam } from '../useKeptParam'
import { usePreviousSetup, type Simulator, type ViewProps } from '../useSetup'
import { Controls } from './Controls'
import { LevelCard } from './LevelCard'
import styles from './OneChild.module.css'
import { legendOf, rowsOf, RunChart, type Run, type RunViewProps } from './RunChart'
import { SideBySide } from './SideBySide'
import { VersusMenu } from './VersusMenu'

/** The first level at which the standard rules can adjust, so that the screen opens on a whole example. */
const OPENING_LEVEL = '3'

export function OneChild({ setup, change, presenting }: ViewProps) {
  const [versus, setVersus] = useKeptParam('versus')
  const parsed = useMemo(
    () => (versus ? parseVersusToken(versus, setup.rules) : undefined),
    [versus, setup.rules],
  )
  const contender = parsed?.ok ? parsed.value : undefined
  const run = useRun(setup, useSetupBefore(setup))
  const [level, setLevel] = useQueryParam('level', OPENING_LEVEL)
  const cursor = useCursor(run.turns.length - 1, {
    value: Number(level) - 1,
    onChange: (at) => setLevel(String(at + 1)),
    stepMs: 800,
  })
  const rival = useRun(useMemo(() => ({ ...setup, ...contender }), [setup, contender]))
  const childName = labelOf(usePresets(CHILDREN), makeChildFile(setup))
  const view = { run, childName, cursor, presenting }

  return (
    <>
      {parsed && !parsed.ok && (
        <ProblemList problems={parsed.problems} title="The comparison cannot be shown" />
      )}
      <div className={clsx(styles.layout, presenting && (contender ? styles.wide : styles.presenting))}>
        <div className={styles.scenarios}>
          <ScenarioButtons {...{ setup, change }} />
          <VersusMenu
            setup={setup}
            rival={contender}
            onChange={(next) => setVersus(next ? makeVersusToken(next) : '')}
          />
        </div>
        {contender ? <SideBySide {...view} rival={rival} /> : <SingleRun {...view} />}
        {!presenting && <Controls {...{ setup, change }} />}
        <div className={styles.note}>
          <ModelNote />
        </div>
      </div>
      <WhatIf {...{ setup, change, presenting }} oneChild />
    </>
  )
}

/** What the grey curve shows: where the what-if sliders started, or else the setup before the latest change. */
function useSetupBefore(setup: Setup): Setup | undefined {
  const previous = usePreviousSetup()
  const [start] = useWhatIfStart(setup)
  if (!start) return previous
  return sameJson(start, setup) ? undefined : start
}

function useRun(setup: Setup, previous?: Setup): Run {
  const entries = usePresets(RULE_SETS)
  // One session takes well under a millisecond, so it is run here and the curve follows a slider frame by frame.
  const turns = useMemo(() => runOf(setup), [setup])
  const before = useMemo(
    () => previous && runOf({ ...previous, levels: setup.levels }),
    [previous, setup.levels],
  )
  const name = setup.method === 'rules' ? labelOf(entries, setup.rules) : contenderName(setup)
  return { name, setup, turns, before }
}

function SingleRun({ run, childName, cursor, presenting }: RunViewProps) {
  const { name, setup, turns, before } = run
  const { rules, traits } = setup
  const height = useChartHeight(presenting ? 380 : 594, presenting ? 200 : 250)
  const longest = longestShown(setup.goal.sweetSpot, turns)
  return (
    <>
      <Figure
        className={styles.chart}
        title={`${childName} · ${name}`}
        description={traits.description || 'A custom child.'}
        actions={<SessionFigures {...{ rules, turns, before }} />}
        legend={legendOf(run)}
        csv={() => rowsOf(run)}
        footer={
          <>
            <Transport cursor={cursor} noun="level" countFrom={1} />
            <p className={clsx(styles.terms, 'muted small')}>
              <strong>{name}:</strong> {describeContender(setup)} <strong>Quits:</strong>{' '}
              {describeQuitBands(rules)}
            </p>
          </>
        }
      >
        <RunChart {...{ run, cursor, height, longest, presenting }} />
      </Figure>
      <LevelCard {...{ setup, turns }} at={cursor.at} />
    </>
  )
}

const ICONS = new Map<string, LucideIcon>([
  ['struggling', Turtle],
  ['fast-learner', Rabbit],
  ['inconsistent', Waves],
  ['returning', CalendarClock],
  ['quit-prone', DoorOpen],
])

function ScenarioButtons({ setup, change }: Simulator) {
  const entries = usePresets(CHILDREN)

  function choose(cohort: string, traits: Traits): void {
    change({ cohort, traits })
    offerWayBack(CHILDREN, entries, makeChildFile(setup))
  }

  return (
    <div className={styles.children} role="group" aria-label="Scenario">
      {[...SCENARIOS].map(([cohort, traits]) => (
        <Button
          key={cohort}
          icon={ICONS.get(cohort) ?? Smile}
          aria-pressed={traits.name === setup.traits.name}
          onClick={() => choose(cohort, traits)}
        >
          {traits.name}
        </Button>
      ))}
      <Button
        variant="ghost"
        icon={Dices}
        data-repeats
        onClick={() => change({ child: (setup.child % 1_000_000) + 1 })}
      >
        Another child
      </Button>
    </div>
  )
}
