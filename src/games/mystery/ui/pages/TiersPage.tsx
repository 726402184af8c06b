import { Download, Scale } from 'lucide-react'
import { useRef, useState } from 'react'
import { makeJson } from '#core/json'
import { modelChanges, modelProblems } from '#core/model-changes'
import type { Problem } from '#core/result'
import { sum } from '#core/statistics/summary'
import { count } from '#core/text'
import { versionsOf } from '#project/model-versions'
import { Button } from '#ui/kit/Button'
import { NumberField } from '#ui/kit/Field'
import { Panel, Row, Section } from '#ui/kit/Layout'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { download } from '#ui/kit/transfer'
import { focusRefusedField, useHasUncommittedText } from '#ui/kit/typing'
import { currentProject } from '#ui/store/project'
import { useTask } from '#ui/store/useTask'
import {
  BALANCE_SEEDS,
  balanceReport,
  reportForExport,
  type BalanceReport,
} from '../../engine/balance-report'
import type { MysteryModel } from '../../engine/model'
import { MYSTERY, TIERS } from '../../engine/terms'
import { game } from '../../game'
import { mysteryTasks } from '../cases'
import { ProfileTable } from '../ProfileTable'
import { BalanceResults } from './BalanceResults'
import { DraftActions, useMysteryDraft } from './DraftActions'
import styles from './Mystery.module.css'
import { MysteryPage } from './MysteryPage'

/** The table has a column for each tier, and no JSON paths. */
function byTier(problem: Problem): Problem {
  const tier = problem.place?.match(/^profiles\W+(\d)/)?.[1]
  return tier ? { ...problem, place: `Tier ${tier}` } : problem
}

function exportReport(report: BalanceReport, tested: MysteryModel): void {
  const named = reportForExport(report, tested, versionsOf(currentProject().games.get(MYSTERY)))
  download('mystery-balance.json', makeJson(named), 'application/json')
}

export default function TiersPage() {
  const { model, changed, setModel } = useMysteryDraft()
  const isTyping = useHasUncommittedText('table')
  const [seeds, setSeeds] = useState(BALANCE_SEEDS)
  const task = useTask<{ tested: MysteryModel; report: BalanceReport }>()
  const results = useRef<HTMLDivElement>(null)
  const problems = modelProblems(game, model)
  const { tested, report } = task.result ?? {}

  async function test(): Promise<void> {
    const done = TIERS.map(() => 0)
    results.current?.scrollIntoView({ block: 'nearest' })
    const finished = await task.start(async ({ signal, onProgress }) => {
      const runs = TIERS.map((tier, at) => {
        const tally = (seedsDone: number) => {
          done[at] = seedsDone
          onProgress(sum(done), seeds * TIERS.length)
        }
        return mysteryTasks.run(
          'balance',
          { model, tier, firstSeed: 1, count: seeds },
          { signal, onProgress: tally },
        )
      })
      return { tested: model, report: balanceReport(model, await Promise.all(runs)) }
    })
    if (finished) requestAnimationFrame(() => results.current?.scrollIntoView({ block: 'start' }))
  }

  // The test comes last, so that it stays under a press that commits a number and brings the other buttons in.
  const actions = (
    <>
      <DraftActions isTyping={isTyping} />
      <Button
        icon={Scale}
        variant={changed || isTyping ? 'secondary' : 'primary'}
        disabled={problems.length > 0}
        onClick={({ currentTarget }) => focusRefusedField(currentTarget) || void test()}
      >
        Run the balance test
      </Button>
    </>
  )
  const options = (
    <Row gap={3}>
      <NumberField
        inline
        className={styles.seeds}
        label="Seeds a tier"
        integer
        min={10}
        max={20_000}
        value={seeds}
        onChange={setSeeds}
      />
      {report && tested && (
        <Button icon={Download} onClick={() => exportReport(report, tested)}>
          Export the report
        </Button>
      )}
    </Row>
  )
  return (
    <MysteryPage
      tab="Tiers"
      description="What each tier asks of the generator. Test a change before you save it."
      actions={actions}
    >
      <Panel>
        <ProfileTable model={model} onChange={setModel} />
      </Panel>
      {problems.length > 0 && (
        <div className={styles.problems}>
          <ProblemList title="These profiles cannot be tested or saved" problems={problems.map(byTier)} />
        </div>
      )}
      <div ref={results} className={styles.balance}>
        <Section
          title="Balance test"
          description={`It generates ${count(report?.tiers[0]?.seeds ?? seeds, 'case')} for each tier, and solves each from its evidence alone.`}
          actions={options}
        >
          {task.running && (
            <Progress label="Generating and solving" {...task.progress} onCancel={task.cancel} />
          )}
          {task.error && <Notice tone="error">{task.error}</Notice>}
          {tested && !task.running && modelChanges(tested, model).length > 0 && (
            <Notice tone="warning">The model has changed since this test. Run it again.</Notice>
          )}
          {report && <BalanceResults report={report} />}
        </Section>
      </div>
    </MysteryPage>
  )
}
