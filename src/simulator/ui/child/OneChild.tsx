import clsx from 'clsx'
import { CalendarClock, Dices, DoorOpen, Rabbit, Smile, Turtle, Waves, type LucideIcon } from 'lucide-react'
import { useMemo } from 'react'
import { Button } from '#ui/kit/Button'
import { Figure } from '#ui/kit/charts/Figure'
import { useCursor } from '#ui/kit/cursor'
import { Transport } from '#ui/kit/Transport'
import { useQueryParam } from '#ui/routing/router'
import { SCENARIOS } from '../../engine/children'
import { CONTROLLER_TERMS, decidingRules } from '../../engine/controllers'
import { runRows } from '../../engine/run-csv'
import { runOf } from '../../engine/runs'
import { INK } from '../charts/palette'
import { SessionChart, sessionLegend } from '../charts/SessionChart'
import { useChartHeight } from '../charts/useChartHeight'
import { CHILDREN, labelOf, RULE_SETS, usePresets } from '../controls/presets'
import { ModelNote } from '../ModelNote'
import { SessionFigures } from '../SessionFigures'
import { usePreviousSetup, type Simulator, type ViewProps } from '../useSetup'
import { Controls } from './Controls'
import { LevelCard } from './LevelCard'
import styles from './OneChild.module.css'

/** The first level at which the standard rules can adjust, so that the screen opens on a whole example. */
const OPENING_LEVEL = '3'

export function OneChild({ setup, change, presenting }: ViewProps) {
  const { rules, traits, method } = setup
  const previous = usePreviousSetup()
  // One session takes well under a millisecond, so it is run here and the curve follows a slider frame by frame.
  const turns = useMemo(() => runOf(setup), [setup])
  const before = useMemo(
    () => previous && runOf({ ...previous, levels: setup.levels }),
    [previous, setup.levels],
  )
  const [level, setLevel] = useQueryParam('level', OPENING_LEVEL)
  const cursor = useCursor(turns.length - 1, {
    value: Number(level) - 1,
    onChange: (at) => setLevel(String(at + 1)),
    stepMs: 800,
  })
  const height = useChartHeight(presenting ? 336 : 532, 268)
  const childName = labelOf(usePresets(CHILDREN), traits)
  const rulesName = labelOf(usePresets(RULE_SETS), rules)
  const others = before
    ? [{ label: 'Before', color: INK.ghost, values: before.map(({ difficulty }) => difficulty) }]
    : []

  return (
    <div className={clsx(styles.layout, presenting && styles.presenting)}>
      <ScenarioButtons {...{ setup, change }} />
      <Figure
        className={styles.chart}
        title={`${childName} · ${method === 'rules' ? rulesName : CONTROLLER_TERMS[method].name}`}
        description={traits.description || 'A custom child.'}
        actions={<SessionFigures {...{ rules, turns, before }} />}
        legend={sessionLegend(setup.goal.sweetSpot, 'Difficulty', others, true)}
        csv={() => runRows(decidingRules(setup), turns, () => `${traits.name} ${setup.child}`)}
        footer={<Transport cursor={cursor} noun="level" countFrom={1} />}
      >
        <SessionChart
          {...{ rules, others, height }}
          turns={cursor.playing ? turns.slice(0, cursor.at + 1) : turns}
          upcoming={cursor.playing ? turns[cursor.at + 1]?.difficulty : undefined}
          levels={turns.length}
          large={presenting}
          cursor={cursor.at}
          onPick={cursor.go}
        />
      </Figure>
      <LevelCard {...{ setup, turns }} at={cursor.at} />
      {!presenting && <Controls {...{ setup, change }} />}
      <div className={styles.note}>
        <ModelNote />
      </div>
    </div>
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
  return (
    <div className={styles.scenarios} role="group" aria-label="Scenario">
      {[...SCENARIOS].map(([cohort, traits]) => (
        <Button
          key={cohort}
          icon={ICONS.get(cohort) ?? Smile}
          aria-pressed={traits.name === setup.traits.name}
          onClick={() => change({ cohort, traits })}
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
