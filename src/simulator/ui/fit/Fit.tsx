import { Download, Play, Save, Users } from 'lucide-react'
import { useState } from 'react'
import { canonicalJson } from '#core/json'
import type { Result } from '#core/result'
import { sum } from '#core/statistics/summary'
import { count } from '#core/text'
import { Button } from '#ui/kit/Button'
import { Panel, Split, Stack } from '#ui/kit/Layout'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { useLiveTask } from '#ui/store/useTask'
import { rowsWithoutDifficulty, type Fitting } from '../../engine/fit/fit'
import { DEFAULT_NAME, type FittedPopulation } from '../../engine/fit/fitted-population'
import { unrecordedIn } from '../../engine/fit/unsettled'
import { exportPreset } from '../controls/presets'
import { LogBar } from '../replay/LogBar'
import { LogChooser } from '../replay/LogChooser'
import { useLog, type OpenLog } from '../replay/useLog'
import { tasks } from '../tasks'
import { useShowView, type ViewProps } from '../useSetup'
import styles from './fit.module.css'
import { FitCharts } from './FitCharts'
import { HeldOutPanel, NumbersPanel } from './FitPanels'
import { POPULATIONS, useChoosePopulation } from './populations'
import { SavePopulation } from './SavePopulation'

/** Each open log's latest fit, so that coming back from another view does not make it again. */
const fits = new WeakMap<File, { key: string; result: Result<Fitting> }>()

export function Fit(props: ViewProps) {
  const open = useLog()
  const { population } = props.setup
  if (open.file && open.value) return <FittedLog open={open} {...props} />
  return (
    <>
      <LogChooser
        open={open}
        verb="fitted"
        title="Fit the children to a real log"
        description="Make simulated children who play as yours do, and compare and tune rules on them. The log needs each attempt’s difficulty."
      />
      {population && (
        <Split inspector={<HeldOutPanel heldOut={population.heldOut} />}>
          <NumbersPanel population={population} title={`In use: ${population.name}`} />
        </Split>
      )}
    </>
  )
}

function FittedLog({ open, setup, change, presenting }: ViewProps & { open: OpenLog }) {
  const { file, log, value } = open
  const { sweetSpot } = setup.goal
  const choose = useChoosePopulation({ setup, change })
  const showView = useShowView()
  const [runs, setRuns] = useState(0)
  // A recipe keeps no choice of rows by child, so the rows' numbers are part of the key.
  const key =
    log && canonicalJson([value?.reading.recipe, sum(log.attempts.map(({ line }) => line)), sweetSpot])
  const kept = file && fits.get(file)
  const result = kept && kept.key === key ? kept.result : undefined
  const task = useLiveTask(
    file && log && value && key && !result
      ? async (options) => {
          const name = open.isSample ? 'Simulated log' : DEFAULT_NAME
          const request = { log, name, sweetSpot, unrecorded: unrecordedIn(value.reading.recipe) }
          fits.set(file, { key, result: await tasks.run('fitChildren', request, options) })
        }
      : undefined,
    [log, key, runs],
  )
  const fitting = result?.ok ? result.value : undefined
  const [named, setNamed] = useState<{ fitting: Fitting; population: FittedPopulation }>()
  const population = named && named.fitting === fitting ? named.population : fitting?.population
  const [saving, setSaving] = useState(false)

  function simulate(): void {
    choose(population)
    showView('population')
  }

  return (
    <>
      <LogBar
        verb="fitted"
        folded
        refusal={result?.ok === false ? result.problems : []}
        {...{ open, presenting }}
      >
        <Button
          icon={Download}
          disabled={!population}
          onClick={() => population && exportPreset(POPULATIONS, population)}
        >
          Export
        </Button>
        <Button icon={Save} disabled={!population} onClick={() => setSaving(true)}>
          Save…
        </Button>
        <Button variant="primary" icon={Users} disabled={!population} onClick={simulate}>
          Use these children
        </Button>
      </LogBar>
      {log && (
        <ProblemList
          problems={[...log.errors, ...rowsWithoutDifficulty(log)]}
          title="Some rows were left out"
          limit={5}
        />
      )}
      {task.error && <Notice tone="error">{task.error}</Notice>}
      {log && task.running && (
        <Panel className={styles.progress}>
          <Progress
            label={`Fitting ${count(log.attempts.length, 'attempt')}`}
            {...task.progress}
            onCancel={task.cancel}
          />
        </Panel>
      )}
      {log && !result && !task.running && (
        <Notice
          tone="warning"
          actions={
            <Button icon={Play} onClick={() => setRuns(runs + 1)}>
              Fit again
            </Button>
          }
        >
          The fit was stopped.
        </Notice>
      )}
      {fitting && fitting.warnings.length > 0 && <Notice tone="warning">{fitting.warnings.join(' ')}</Notice>}
      {fitting && population && (
        <Split inspector={<HeldOutPanel heldOut={population.heldOut} />}>
          <Stack gap={3}>
            <FitCharts {...fitting} />
            <p className="muted small">
              The bars are your log. The lines are simulated children who played the same levels, so a good
              fit’s solid line follows the bars.
            </p>
          </Stack>
        </Split>
      )}
      {population && <NumbersPanel population={population} title="What was fitted" />}
      {saving && fitting && population && (
        <SavePopulation
          population={population}
          onSave={(saved) => setNamed({ fitting, population: saved })}
          onClose={() => setSaving(false)}
        />
      )}
    </>
  )
}
