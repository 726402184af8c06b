import { count } from '#core/text'
import { Badge } from '#ui/kit/Badge'
import { Swatch } from '#ui/kit/charts/Legend'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { Grid, Panel, Stack } from '#ui/kit/Layout'
import { Stat } from '#ui/kit/Stat'
import { DefinedTerm } from '#ui/kit/Tooltip'
import { describeBasis, type FittedPopulation, type HeldOut } from '../../engine/fit/fitted-population'
import {
  describeNumbers,
  errorsOf,
  heldOutRows,
  numbersOf,
  type FittedNumber,
} from '../../engine/fit/numbers'
import styles from './fit.module.css'
import { SERIES } from './series'

const PLAY_COLUMNS = ['Measure', 'Logged', 'Fitted', 'Assumed'].map((header, at): Column<string[]> => ({
  header,
  numeric: at > 0,
  cell: (row) => row[at],
}))

/** With fewer, chance outweighs any error of the fit. */
const ENOUGH_ATTEMPTS = 400

export function HeldOutPanel({ heldOut }: { heldOut: HeldOut }) {
  const { children, attempts, sweetSpot } = heldOut
  return (
    <Panel
      title="Error on children left out"
      description={`As a test, ${count(children, 'child was', 'children were')} kept out of a first fit, which then had to forecast their ${count(attempts, 'attempt')}.`}
    >
      <Stack>
        <Grid min={120}>
          {(['fitted', 'assumed'] as const).map((source) => {
            const { label, color, shape } = SERIES[source]
            const { overall, byChild } = errorsOf(heldOut, source)
            const name = (
              <span className={styles.source}>
                <Swatch {...{ color, shape }} /> {label} children
              </span>
            )
            return <Stat key={source} label={name} value={overall} hint={`${byChild} child by child`} />
          })}
        </Grid>
        <p className="muted small">
          Smaller is better. It is the gap, in percentage points, between the forecast and the logged share of
          levels finished in the sweet spot of {sweetSpot.from} to {sweetSpot.to} seconds.
          {attempts < ENOUGH_ATTEMPTS && ' With so few attempts, much of it is chance.'}
        </p>
        <DataTable label="Children left out" columns={PLAY_COLUMNS} rows={heldOutRows(heldOut)} />
      </Stack>
    </Panel>
  )
}

const NUMBER_COLUMNS: Column<FittedNumber>[] = [
  {
    header: 'Number',
    cell: ({ label, definition, unsettled }) => (
      <>
        <DefinedTerm term={{ label, definition }} />
        {unsettled && (
          <div className={styles.unsettled}>
            <Badge tone="warning">Not settled</Badge>
            <span className="muted small">{unsettled}</span>
          </div>
        )}
      </>
    ),
  },
  {
    header: 'Fitted',
    numeric: true,
    cell: ({ fitted, format, unsettled }) =>
      unsettled ? <span className="muted">{format(fitted)}</span> : <b>{format(fitted)}</b>,
  },
  { header: 'Assumed', numeric: true, cell: ({ assumed, format }) => format(assumed) },
]

export function NumbersPanel({ population, title }: { population: FittedPopulation; title: string }) {
  const numbers = numbersOf(population)
  const half = numbers.length / 2
  return (
    <Panel
      title={title}
      description={`It rests on ${describeBasis(population)}. ${describeNumbers(population)}`}
    >
      <Grid min={300} gap={4}>
        <DataTable label="Time and ability" columns={NUMBER_COLUMNS} rows={numbers.slice(0, half)} />
        <DataTable label="Mistakes, quits and pauses" columns={NUMBER_COLUMNS} rows={numbers.slice(half)} />
      </Grid>
    </Panel>
  )
}
