import { Download } from 'lucide-react'
import { useState } from 'react'
import { makeCsv } from '#core/csv'
import { capitalise } from '#core/text'
import { IconButton } from '#ui/kit/Button'
import { Segmented } from '#ui/kit/Choice'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { Select } from '#ui/kit/Field'
import { Panel } from '#ui/kit/Layout'
import { Meter } from '#ui/kit/Progress'
import { DefinedTerm } from '#ui/kit/Tooltip'
import { download } from '#ui/kit/transfer'
import { describeContender } from '../../engine/glossary'
import { MEASURE_TERMS, MEASURES } from '../../engine/measures'
import { summariseContender, type ContenderSummary } from '../../engine/population'
import { INK } from '../charts/palette'
import { Difference, Value } from '../Estimate'
import { groupNoun, type PopulationRun } from '../tasks'
import styles from './population.module.css'

const ALL = 'all'
const MODES = [
  { value: 'values', label: 'Values' },
  { value: 'differences', label: 'Differences' },
] as const

interface ContenderTableProps {
  population: PopulationRun
  names: string[]
  shown: number
  onShow: (contender: number) => void
}

/** Rule sets and controllers side by side, for all scenarios or one. */
export function ContenderTable({
  population: { study, contenders, results },
  names,
  shown,
  onShow,
}: ContenderTableProps) {
  const [scope, setScope] = useState(ALL)
  const [mode, setMode] = useState<'values' | 'differences'>('values')
  const scopes = [
    { value: ALL, label: `All ${groupNoun(study)}s`, results },
    ...study.cohorts.map(({ id, traits }, at) => ({
      value: id,
      label: traits.name,
      results: [results[at]!],
    })),
  ]
  // Other children have other cohorts.
  const { value: shownScope, results: chosen } = scopes.find(({ value }) => value === scope) ?? scopes[0]!

  const columns: Column<ContenderSummary>[] = [
    {
      header: 'Controller',
      cell: (_, at) => (
        <>
          <label className={styles.contender}>
            <input type="radio" name="contender" checked={at === shown} onChange={() => onShow(at)} />
            {names[at]}
          </label>
          <p className={styles.meaning}>{describeContender(contenders[at]!)}</p>
        </>
      ),
    },
    {
      header: '',
      width: '12%',
      cell: ({ measures }) => <Meter share={measures.sweetSpot.mean} color={INK.sweet} />,
    },
    ...MEASURES.map((measure) => ({
      header: <DefinedTerm term={MEASURE_TERMS[measure]} />,
      numeric: true,
      cell: ({ measures, difference }: ContenderSummary, at: number) =>
        mode === 'differences' && at > 0 ? (
          <Difference measure={measure} estimate={difference[measure]} />
        ) : (
          <Value measure={measure} estimate={measures[measure]} />
        ),
    })),
  ]

  function saveCsv(): void {
    const rows = scopes.flatMap((each) =>
      names.map((name, at) => {
        const { measures } = summariseContender(each.results, at)
        const figures = MEASURES.flatMap((measure) => [
          measures[measure].mean,
          measures[measure].low,
          measures[measure].high,
        ])
        return [each.label, name, ...figures.map((figure) => Number(figure.toFixed(5)))]
      }),
    )
    const header = [
      'scenario',
      'controller',
      ...MEASURES.flatMap((measure) => [measure, `${measure}Low`, `${measure}High`]),
    ]
    download('population.csv', makeCsv([header, ...rows]), 'text/csv')
  }

  return (
    <Panel
      flush
      title="Side by side"
      description={`${mode === 'values' ? 'All meet the same children and luck' : `Differences from ${names[0]}`}. ± is the 95% interval. Pick a row to see its bands.`}
      actions={
        <>
          <Select
            label={capitalise(groupNoun(study))}
            hideLabel
            value={shownScope}
            onChange={setScope}
            options={scopes.map(({ value, label }) => ({ value, label }))}
          />
          <Segmented label="Show" value={mode} onChange={setMode} options={MODES} />
          <IconButton icon={Download} size="sm" label="Export the comparison as CSV" onClick={saveCsv} />
        </>
      }
    >
      <DataTable
        label="Controllers side by side"
        columns={columns}
        rows={names.map((_, at) => summariseContender(chosen, at))}
        isCurrent={(_, at) => at === shown}
        onRowClick={(_, at) => onShow(at)}
      />
    </Panel>
  )
}
