import { Download, ShieldCheck } from 'lucide-react'
import { useState } from 'react'
import { Link } from 'wouter'
import { inFile, type Result } from '#core/result'
import { labelOf } from '#core/term'
import { decodeText } from '#core/text'
import { Button, IconButton } from '#ui/kit/Button'
import { Segmented } from '#ui/kit/Choice'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { optionsOf } from '#ui/kit/Field'
import { formatDateTime } from '#ui/kit/format'
import { Panel, Row, Section } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { pickFiles } from '#ui/kit/transfer'
import { useProject } from '#ui/store/project'
import { useTask } from '#ui/store/useTask'
import type { TraceVerdict } from '../../engine/play/proof'
import { RULESETS, type Ruleset, type Run } from '../../engine/play/run'
import { bestTimes } from '../../project/edits'
import { useSudokuRubric } from '../contract'
import { sudokuPaths } from '../paths'
import { checkTrace, clockTime, describeAssists, EARLIER_RULE, saveTrace } from '../play/runs'
import { TraceNotice } from '../play/TraceNotice'

const RULESET_OPTIONS = RULESETS.map(({ id, label }) => ({ value: id, label }))

/** One board for each ruleset and tier. */
export function BestTimes() {
  const { ladder } = useSudokuRubric()
  const documents = useProject((project) => project.documents)
  const [ruleset, setRuleset] = useState<Ruleset>('standard')
  const [tier, setTier] = useState(ladder[0]!.id)
  const verifying = useTask<Result<TraceVerdict>>()

  async function verifyFile(): Promise<void> {
    const [file] = await pickFiles({ accept: '.json' })
    if (!file) return
    await verifying.start(async (options) =>
      inFile(file.name, await checkTrace(decodeText(new Uint8Array(await file.arrayBuffer())), options)),
    )
  }

  const runsOn = (earlierRule: boolean) =>
    bestTimes({ documents }, { ruleset, tier, earlierRule }).map(({ value }) => value)
  const earlier = runsOn(true)
  const columns: Column<Run>[] = [
    {
      header: 'Place',
      numeric: true,
      width: 56,
      cell: (_, at) => at + 1,
    },
    { header: 'Time', numeric: true, width: 80, cell: (run) => <strong>{clockTime(run.seconds)}</strong> },
    {
      header: 'Puzzle',
      cell: (run) => <Link href={sudokuPaths.play({ givens: run.givens })}>{run.name}</Link>,
    },
    { header: 'On the record', cell: describeAssists },
    { header: 'Finished', cell: (run) => formatDateTime(run.finishedAt) },
    { header: 'Contract', cell: (run) => run.contractVersion },
  ]
  const traces: Column<Run> = {
    header: 'Trace',
    width: 60,
    cell: ({ trace, name }) =>
      trace && (
        <IconButton
          size="sm"
          icon={Download}
          label={`Export the trace of ${name}`}
          onClick={() => saveTrace(trace, name)}
        />
      ),
  }
  return (
    <Panel
      title="Best times"
      description="Each ruleset and tier has a board of its own, kept in this project."
      actions={
        <Button size="sm" icon={ShieldCheck} onClick={() => void verifyFile()}>
          Verify a proof trace
        </Button>
      }
    >
      {verifying.error && <Notice tone="error">{verifying.error}</Notice>}
      <TraceNotice result={verifying.result} />
      <Row wrap gap={3}>
        <Segmented label="Ruleset" value={ruleset} options={RULESET_OPTIONS} onChange={setRuleset} />
        <Segmented label="Tier" value={tier} options={optionsOf(ladder)} onChange={setTier} />
      </Row>
      <DataTable
        label="Best times"
        columns={ruleset === 'proof' ? [...columns, traces] : columns}
        rows={runsOn(false)}
        empty={`Finish a puzzle of the ${labelOf(ladder, tier)} tier under ${labelOf(RULESETS, ruleset)} to open this board.`}
      />
      {earlier.length > 0 && (
        <Section title="Under the earlier rule" description={EARLIER_RULE}>
          <DataTable
            label="Times under the earlier rule"
            columns={[...columns.slice(1), traces]}
            rows={earlier}
          />
        </Section>
      )}
    </Panel>
  )
}
