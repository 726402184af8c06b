import { Play } from 'lucide-react'
import { useState } from 'react'
import { clamp } from '#adaptive/hundredths'
import { canonicalJson } from '#core/json'
import { count } from '#core/text'
import { Button } from '#ui/kit/Button'
import { Select } from '#ui/kit/Field'
import { Panel, Spacer, Stack, Toolbar } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { useQueryParam } from '#ui/routing/router'
import { useLiveTask } from '#ui/store/useTask'
import { contenderName } from '../../engine/controllers'
import { contendersOf, studyOf } from '../../engine/runs'
import { MAX_SHOWN_CHILDREN, MAX_SHOWN_LEVELS } from '../../engine/setup'
import { labelOf, RULE_SETS, usePresets } from '../controls/presets'
import { RulesBar } from '../controls/RuleSliders'
import { ModelNote } from '../ModelNote'
import { WhatIf } from '../present/WhatIf'
import { groupNoun, runPopulation } from '../tasks'
import type { ViewProps } from '../useSetup'
import { Bands } from './Bands'
import { ContenderTable } from './ContenderTable'
import styles from './population.module.css'
import { RivalsMenu } from './RivalsMenu'

function choices(usual: number[], chosen: number, label: (value: number) => string) {
  return [...new Set([...usual, chosen])]
    .sort((a, b) => a - b)
    .map((value) => ({ value: String(value), label: label(value) }))
}

export function Population({ setup, change, presenting }: ViewProps) {
  const [study, contenders] = [studyOf(setup), contendersOf(setup)]
  const [stopped, setStopped] = useState<string>()
  const inputs = canonicalJson([study, contenders])
  const isStopped = stopped === inputs
  const task = useLiveTask(isStopped ? undefined : runPopulation(study, contenders), [inputs, isStopped])
  const [picked, pick] = useQueryParam('show', '0')
  const entries = usePresets(RULE_SETS)
  const population = task.result
  const names =
    population?.contenders.map((contender, at) =>
      at === 0 ? labelOf(entries, contender.rules) : contenderName(contender),
    ) ?? []
  const shown = clamp(Math.trunc(Number(picked)) || 0, 0, names.length - 1)

  return (
    <>
      {!presenting && (
        <Toolbar label="Population">
          <Select
            label={`Children in each ${groupNoun(study)}`}
            hideLabel
            value={String(setup.children)}
            options={choices(
              [200, 2000, 10_000, MAX_SHOWN_CHILDREN],
              setup.children,
              (n) => `${count(n, 'child', 'children')} each`,
            )}
            onChange={(children) => change({ children: Number(children) })}
          />
          <Select
            label="Levels"
            hideLabel
            value={String(setup.levels)}
            options={choices([20, 60, 120, MAX_SHOWN_LEVELS], setup.levels, (n) => count(n, 'level'))}
            onChange={(levels) => change({ levels: Number(levels) })}
          />
          <RivalsMenu {...{ setup, change }} />
          <Spacer />
          <RulesBar {...{ setup, change }} />
        </Toolbar>
      )}
      {task.error && <Notice tone="error">{task.error}</Notice>}
      {isStopped && (
        <Notice
          tone="warning"
          actions={
            <Button icon={Play} onClick={() => setStopped(undefined)}>
              Run again
            </Button>
          }
        >
          The simulation was stopped.{population && ' These figures are for the earlier settings.'}
        </Notice>
      )}
      <Stack className={styles.results} aria-busy={task.running}>
        {task.running && (
          <Panel className={styles.progress}>
            <Progress
              label={`Simulating ${count(study.children * study.cohorts.length, 'child', 'children')}`}
              {...task.progress}
              onCancel={() => setStopped(inputs)}
            />
          </Panel>
        )}
        {population && (
          <>
            <Bands {...{ population, names, shown, presenting }} />
            <ContenderTable {...{ population, names, shown }} onShow={(at) => pick(String(at))} />
          </>
        )}
      </Stack>
      <ModelNote>The intervals cover chance alone, not errors in the model.</ModelNote>
      <WhatIf {...{ setup, change, presenting }} />
    </>
  )
}
