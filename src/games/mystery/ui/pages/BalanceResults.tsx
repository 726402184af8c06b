import type { ReactNode } from 'react'
import { Bar, BarChart, CartesianGrid, LabelList, Tooltip, XAxis, YAxis } from 'recharts'
import { tierColor } from '#ui/components/TierBadge'
import { GRID, MARGIN, TOOLTIP, xAxis, yAxis } from '#ui/kit/charts/axes'
import { ChartFrame } from '#ui/kit/charts/ChartFrame'
import { ChartTip } from '#ui/kit/charts/ChartTip'
import { seriesColor } from '#ui/kit/colors'
import { DataTable } from '#ui/kit/DataTable'
import { formatNumber, formatPercent } from '#ui/kit/format'
import { Grid, Panel, Row } from '#ui/kit/Layout'
import { ToneIcon } from '#ui/kit/Notice'
import { Meter } from '#ui/kit/Progress'
import { DefinedTerm } from '#ui/kit/Tooltip'
import type { BalanceReport, TierBalance } from '../../engine/balance-report'
import { SHORTCUT_IDS, SHORTCUTS } from '../../engine/shortcuts'
import { SIGNAL_TERMS, SIGNALS, TIERS } from '../../engine/terms'
import styles from './Mystery.module.css'

export function BalanceResults({ report }: { report: BalanceReport }) {
  const tiers = report.tiers.filter(({ error }) => error === null)
  return (
    <>
      <ul className={styles.checks} aria-label="Checks">
        {report.checks.map(({ id, label, passed, detail }) => (
          <li key={id} className={passed ? undefined : styles.failed}>
            <ToneIcon tone={passed ? 'success' : 'error'} label={passed ? 'Passed' : undefined} />
            <strong>{passed ? label : `Failed: ${label}`}</strong>
            <p className="muted small">{detail}</p>
          </li>
        ))}
      </ul>
      <Grid min={380}>
        <SignalMix tiers={tiers} />
        <Effort tiers={tiers} />
      </Grid>
      <Figures tiers={tiers} />
    </>
  )
}

function SignalMix({ tiers }: { tiers: TierBalance[] }) {
  const csv = () => [
    ['Tier', 'Signal', 'Share', 'Target'],
    ...tiers.flatMap(({ name, signals }) =>
      SIGNALS.map((id) => [name, id, signals[id].share, signals[id].target]),
    ),
  ]
  const legend = SIGNALS.map((id, at) => ({ label: SIGNAL_TERMS[id].label, color: seriesColor(at) }))
  return (
    <ChartFrame
      title="Signal mix"
      description="Solid bars are measured, and pale ones are the target."
      height={220}
      csv={csv}
      legend={legend}
    >
      <BarChart
        data={tiers}
        margin={MARGIN}
        barGap={2}
        barCategoryGap="26%"
        aria-label="Signal mix by tier, beside its target"
      >
        <CartesianGrid {...GRID} />
        <XAxis {...xAxis('Tier')} dataKey="name" />
        <YAxis {...yAxis('Cases (%)')} domain={[0, 100]} allowDataOverflow />
        <Tooltip {...TOOLTIP} content={<ChartTip format={(share) => formatPercent(share / 100, 1)} />} />
        {(['share', 'target'] as const).flatMap((stack) =>
          SIGNALS.map((id, at) => (
            <Bar
              key={stack + id}
              stackId={stack}
              name={SIGNAL_TERMS[id].label + (stack === 'target' ? ', target' : '')}
              dataKey={({ signals }: TierBalance) => signals[id][stack] * 100}
              fill={seriesColor(at)}
              fillOpacity={stack === 'target' ? 0.35 : 1}
              isAnimationActive={false}
            />
          )),
        )}
      </BarChart>
    </ChartFrame>
  )
}

function Effort({ tiers }: { tiers: TierBalance[] }) {
  const csv = () => [
    ['Tier', 'Mean cards read', 'Mean cards in the proof', 'Mean score'],
    ...tiers.map(({ name, meanCardsRead, meanProofCards, meanScore }) => [
      name,
      meanCardsRead,
      meanProofCards,
      meanScore,
    ]),
  ]
  const data = tiers.map((tier) => ({ ...tier, fill: tierColor(tier.tier - 1, TIERS.length) }))
  return (
    <ChartFrame
      title="Effort by tier"
      description="Cards read, outward from the crime window, until the case is proved."
      height={248}
      csv={csv}
    >
      <BarChart
        data={data}
        margin={{ ...MARGIN, top: 18 }}
        barCategoryGap="30%"
        aria-label="Mean cards read by tier"
      >
        <CartesianGrid {...GRID} />
        <XAxis {...xAxis('Tier')} dataKey="name" />
        <YAxis {...yAxis('Mean cards read')} />
        <Tooltip {...TOOLTIP} content={<ChartTip />} />
        <Bar name="Mean cards read" dataKey="meanCardsRead" radius={[3, 3, 0, 0]} isAnimationActive={false}>
          <LabelList
            position="top"
            fill="var(--text-soft)"
            fontSize={11}
            formatter={(cards) => formatNumber(Number(cards), 1)}
          />
        </Bar>
      </BarChart>
    </ChartFrame>
  )
}

interface FigureRow {
  label: ReactNode
  cell: (tier: TierBalance) => ReactNode
}

function Figures({ tiers }: { tiers: TierBalance[] }) {
  const table = (label: string, corner: string, rows: FigureRow[]) => (
    <DataTable
      label={label}
      rows={rows}
      columns={[
        { header: corner, width: '24%', cell: (row) => row.label },
        ...tiers.map((tier) => ({
          header: tier.name,
          width: `${76 / tiers.length}%`,
          numeric: true,
          cell: (row: FigureRow) => row.cell(tier),
        })),
      ]}
    />
  )
  const shortcuts = SHORTCUT_IDS.map((id): FigureRow => ({
    label: <DefinedTerm term={SHORTCUTS[id]} />,
    cell: ({ tier, shortcuts: wins, shortcutLimit }) => (
      <Row className={styles.wins}>
        {wins[id] > shortcutLimit && <ToneIcon tone="error" label="Over the limit" />}
        <Meter share={wins[id]} color={tierColor(tier - 1, TIERS.length)} />
        <span>{formatPercent(wins[id])}</span>
      </Row>
    ),
  }))
  const figures: FigureRow[] = [
    { label: 'One culprit', cell: ({ solvable }) => formatPercent(solvable, 1) },
    { label: 'Tier read back', cell: ({ tierMatch }) => formatPercent(tierMatch, 1) },
    ...SIGNALS.map((id): FigureRow => ({
      label: <DefinedTerm term={SIGNAL_TERMS[id]} />,
      cell: ({ signals }) => (
        <>
          {formatPercent(signals[id].share, 1)}{' '}
          <span className="muted">(target {formatPercent(signals[id].target, 1)})</span>
        </>
      ),
    })),
    { label: 'Mean cards in the proof', cell: ({ meanProofCards }) => meanProofCards.toFixed(1) },
    { label: 'Mean score', cell: ({ meanScore }) => meanScore.toFixed(1) },
  ]
  return (
    <>
      <Panel
        flush
        title="How often a shortcut wins"
        description="Each names some people and guesses among them. A blind guess wins 20%."
      >
        {table('Shortcut wins by tier', 'Accuse', shortcuts)}
      </Panel>
      <Panel flush title="Figures by tier">
        {table('Figures by tier', 'Figure', figures)}
      </Panel>
    </>
  )
}
