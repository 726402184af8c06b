import { Check, Download, PackageOpen, Sparkles, WandSparkles } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { create } from 'zustand'
import type { RuleSet } from '#adaptive/rules'
import { sameJson } from '#core/json'
import type { Result } from '#core/result'
import { Button, LinkButton } from '#ui/kit/Button'
import { Panel, Split } from '#ui/kit/Layout'
import { EmptyState, Notice, ProblemList } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { withQuery } from '#ui/routing/paths'
import { useTask } from '#ui/store/useTask'
import type { Goal } from '../../engine/goal'
import type { Study } from '../../engine/population'
import { studyOf } from '../../engine/runs'
import { makeSetupToken } from '../../engine/setup'
import type { Tuning } from '../../engine/tune'
import { exportPreset, freeName, RULE_SETS, savePreset, usePresets } from '../controls/presets'
import { ModelNote } from '../ModelNote'
import { tasks } from '../tasks'
import type { ViewProps } from '../useSetup'
import { GoalForm } from './GoalForm'
import { TuningReport } from './TuningReport'

interface Search {
  input: { rules: RuleSet; goal: Goal; study: Study }
  result: Result<Tuning>
  accepted?: RuleSet
}

/** The last search outlasts a visit to another screen. */
const useSearch = create<{ search?: Search }>(() => ({}))

export function Tune({ setup, change, presenting }: ViewProps) {
  const { search } = useSearch()
  const task = useTask<Result<Tuning>>()
  const input = {
    rules: setup.rules,
    goal: setup.goal,
    study: { ...studyOf(setup), children: setup.searchChildren },
  }
  // Undo may have taken the accepted rule set out of the project again.
  const saved = usePresets(RULE_SETS).find(({ value }) => sameJson(value, search?.accepted))?.value
  const showsResult = sameJson(search?.accepted, setup.rules)
  const accepted = showsResult && saved !== undefined
  const outdated =
    search && !sameJson(search.input, showsResult ? { ...input, rules: search.input.rules } : input)

  // Undoing an Accept also brings back the rules that it replaced.
  const wasAccepted = useRef(accepted)
  useEffect(() => {
    if (wasAccepted.current && search && showsResult && !saved) change({ rules: search.input.rules })
    wasAccepted.current = accepted
  })

  async function run(): Promise<void> {
    const result = await task.start((options) => tasks.run('search', input, options))
    if (result) useSearch.setState({ search: { input, result } })
  }

  function accept({ rules: tuned }: Tuning): void {
    const rules = saved ?? savePreset(RULE_SETS, { ...tuned, name: freeName(RULE_SETS, tuned.name) })
    useSearch.setState({ search: search && { ...search, accepted: rules } })
    change({ rules, method: 'rules' })
  }

  const searchButton = (
    <Button
      variant={search ? 'secondary' : 'primary'}
      icon={Sparkles}
      disabled={task.running}
      onClick={() => void run()}
    >
      {search ? 'Search again' : 'Search for better rules'}
    </Button>
  )
  const tuning = search?.result.ok ? search.result.value : undefined
  const stage = (
    <>
      {task.running && (
        <Panel>
          <Progress
            label="Trying rule sets on simulated children"
            {...task.progress}
            onCancel={task.cancel}
          />
        </Panel>
      )}
      {task.error && <Notice tone="error">{task.error}</Notice>}
      {outdated && !task.running && (
        <Notice tone="warning" actions={searchButton}>
          The rules, the goal or the children have changed since this search, so it can no longer be accepted.
        </Notice>
      )}
      {accepted && !outdated && (
        <Notice
          tone="success"
          actions={
            <LinkButton
              href={withQuery('/simulator/ship', { run: makeSetupToken(setup) })}
              icon={PackageOpen}
            >
              Ship these rules
            </LinkButton>
          }
        >
          “{setup.rules.name}” is saved in the project, and is now the rule set on every screen.
        </Notice>
      )}
      {!search && (
        <Panel>
          <EmptyState
            icon={WandSparkles}
            title="Let the studio look for better numbers"
            actions={searchButton}
          >
            It nudges each unlocked threshold and score, and keeps what helps. Then it checks the result on
            children that it never saw, and on children who break the model’s assumptions. Nothing changes
            until you accept. Try each method under Goal: on the assumed children, Elo gets closest to the
            oracle.
          </EmptyState>
        </Panel>
      )}
      {search && !search.result.ok && (
        <ProblemList problems={search.result.problems} title="The goal contradicts itself" />
      )}
      {search && tuning && (
        <TuningReport rules={search.input.rules} tuning={tuning} aim={search.input.goal.aim}>
          <Button icon={Download} onClick={() => exportPreset(RULE_SETS, saved ?? tuning.rules)}>
            Export
          </Button>
          <Button
            variant="primary"
            icon={Check}
            disabled={accepted || outdated || task.running || tuning.changes.length === 0}
            onClick={() => accept(tuning)}
          >
            {accepted ? 'Accepted' : 'Accept the changes'}
          </Button>
        </TuningReport>
      )}
      <ModelNote>Treat a tuned rule set as a proposal to try on real players.</ModelNote>
    </>
  )
  if (presenting) return stage
  return (
    <Split inspectorWidth={280} inspector={<GoalForm {...{ setup, change }} />}>
      {stage}
    </Split>
  )
}
