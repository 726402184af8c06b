import { useMemo, useState } from 'react'
import type { SourceProps } from '#ui/catalogue/view'
import { AddDialog } from '#ui/features/import/AddDialog'
import { DataTable } from '#ui/kit/DataTable'
import { NumberField, Select } from '#ui/kit/Field'
import { Grid } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { useProject } from '#ui/store/project'
import { useLiveTask } from '#ui/store/useTask'
import { SIGNAL_TERMS, SIGNALS, type Signal, type Tier } from '../../engine/terms'
import { identityOf } from '../../engine/wording'
import { mysteryModelIn } from '../../project/rubric'
import { mysteryTasks, tierChoice } from '../cases'
import { addToLibrary, newTo } from './addToLibrary'

const MOST_AT_ONCE = 1000
const MOST_SHOWN = 100

export default function GenerateDialog({ onClose }: SourceProps) {
  const project = useProject()
  const model = mysteryModelIn(project)
  const [tier, setTier] = useState<Tier>(2)
  const [signal, setSignal] = useState<Signal>()
  const [size, setSize] = useState(5)
  const [seed, setSeed] = useState(() => Math.floor(Math.random() * 1e6))
  const task = useLiveTask(
    (options) => mysteryTasks.run('generate', { model, tier, signal, seed, count: size }, options),
    [model, tier, signal, seed, size],
  )
  const { result } = task
  const cases = useMemo(
    () => (result?.ok ? result.value.map((made) => ({ ...made, ...identityOf(made.case) })) : []),
    [result],
  )
  const fresh = newTo(project, cases)

  const signals = [
    { value: '' as const, label: 'The tier’s mix' },
    ...SIGNALS.map((value) => ({ value, label: SIGNAL_TERMS[value].label })),
  ]
  return (
    <AddDialog
      title="Generate cases"
      description="Each has exactly one possible culprit. The same seed always gives the same case."
      noun="case"
      onAdd={addToLibrary}
      {...{ task, fresh, onClose }}
    >
      <Grid min={140} gap={3}>
        <Select label="Tier" {...tierChoice(model, tier, setTier)} />
        <Select
          label="Signal"
          value={signal ?? ''}
          options={signals}
          onChange={(value) => setSignal(value || undefined)}
        />
        <NumberField label="How many" integer min={1} max={MOST_AT_ONCE} value={size} onChange={setSize} />
        <NumberField label="First seed" integer min={0} max={1e14} value={seed} onChange={setSeed} />
      </Grid>
      {task.running && (size > MOST_SHOWN || !result) && <Progress label="Generating" {...task.progress} />}
      {result?.ok === false && <ProblemList problems={result.problems} />}
      {cases.length > 0 && (
        <DataTable
          label="Generated cases"
          maxHeight={300}
          rows={cases.slice(0, MOST_SHOWN)}
          columns={[
            { header: 'Case', cell: ({ name }) => name },
            { header: 'Signal', cell: ({ signalType }) => SIGNAL_TERMS[signalType].label },
            { header: 'Seed', numeric: true, cell: (made) => made.seed },
            { header: 'Cards read', numeric: true, cell: ({ metrics }) => metrics.cardsRead },
            { header: 'Score', numeric: true, cell: ({ score }) => score },
          ]}
        />
      )}
      {cases.length > MOST_SHOWN && <p className="muted small">The first {MOST_SHOWN} are shown.</p>}
      {fresh.length < cases.length && (
        <p className="muted small">{cases.length - fresh.length} already in the library.</p>
      )}
    </AddDialog>
  )
}
