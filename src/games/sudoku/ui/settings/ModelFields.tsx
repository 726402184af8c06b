import { ArrowDown, ArrowUp } from 'lucide-react'
import type { ModelFieldsProps } from '#ui/catalogue/view'
import { TierBadge } from '#ui/components/TierBadge'
import { IconButton } from '#ui/kit/Button'
import { Switch } from '#ui/kit/Choice'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { NumberField } from '#ui/kit/Field'
import { Panel, Row, Stack } from '#ui/kit/Layout'
import type { ContractConfig, TierConfig } from '../../engine/model'
import { techniqueLabel } from '../../engine/techniques'
import { withSwappedBuckets, withTier } from '../../engine/tuning'
import type { SudokuGame } from '../../game'
import { CapFields, TechniqueFields, type ConfigProps } from './TechniqueFields'

export default function ModelFields({ model, onChange }: ModelFieldsProps<SudokuGame>) {
  const config = model.contract
  const props = { config, onChange: (contract: ContractConfig) => onChange({ ...model, contract }) }
  return (
    <Stack gap={4}>
      <TierFields {...props} />
      <CapFields {...props} />
      <TechniqueFields {...props} />
      <OrderFields {...props} />
    </Stack>
  )
}

function TierFields({ config, onChange }: ConfigProps) {
  function column(
    header: string,
    limits: { min: number; max: number; integer?: boolean; step?: number },
    read: (tier: TierConfig) => number,
    write: (value: number, tier: TierConfig) => Partial<TierConfig>,
  ): Column<TierConfig> {
    return {
      header,
      cell: (tier, rank) => (
        <NumberField
          hideLabel
          label={`${tier.label}: ${header}`}
          {...limits}
          value={read(tier)}
          onChange={(value) => onChange(withTier(config, rank, write(value, tier)))}
        />
      ),
    }
  }
  const clueColumn = (header: string, end: 'min' | 'max') =>
    column(
      header,
      { min: 17, max: 81, integer: true },
      ({ clues }) => clues[end],
      (value, { clues }) => ({ clues: { ...clues, [end]: value } }),
    )
  const columns: Column<TierConfig>[] = [
    { header: 'Tier', cell: ({ id }) => <TierBadge ladder={config.tiers} tier={id} /> },
    clueColumn('Fewest clues', 'min'),
    clueColumn('Most clues', 'max'),
    column(
      'Most candidates a cell',
      { min: 1, max: 10, step: 0.1 },
      (tier) => tier.maxAverageCandidates,
      (maxAverageCandidates) => ({ maxAverageCandidates }),
    ),
    column(
      'Most stalls',
      { min: 0, max: 81, integer: true },
      (tier) => tier.maxStallRuns,
      (maxStallRuns) => ({ maxStallRuns }),
    ),
  ]
  return (
    <Panel
      title="Clues and clarity"
      description="The limits of checks C1, D1 and D2. They never change a puzzle’s tier."
    >
      <DataTable label="Clues and clarity by tier" columns={columns} rows={config.tiers} />
      <NumberField
        inline
        integer
        label="Clue tolerance"
        hint="How far outside its range a clue count may lie."
        min={0}
        max={10}
        value={config.clueTolerance}
        onChange={(clueTolerance) => onChange({ ...config, clueTolerance })}
      />
    </Panel>
  )
}

function OrderFields({ config, onChange }: ConfigProps) {
  const { order } = config
  const nameOf = (at: number) => order[at]!.map(techniqueLabel).join(', ')
  const swap = (at: number) => onChange(withSwappedBuckets(config, at))
  const columns: Column<unknown>[] = [
    { header: 'Turn', numeric: true, width: 48, cell: (_, at) => at + 1 },
    { header: 'Techniques', cell: (_, at) => nameOf(at) },
    {
      header: 'Move',
      width: 72,
      // Singles always come first.
      cell: (_, at) => (
        <Row gap={0}>
          <IconButton
            size="sm"
            icon={ArrowUp}
            label={`Try earlier: ${nameOf(at)}`}
            disabled={at < 2}
            onClick={() => swap(at - 1)}
          />
          <IconButton
            size="sm"
            icon={ArrowDown}
            label={`Try later: ${nameOf(at)}`}
            disabled={at === 0 || at === order.length - 1}
            onClick={() => swap(at)}
          />
        </Row>
      ),
    },
  ]
  return (
    <Panel
      title="Priority order"
      description="At each step the solver plays the first technique that has a move."
    >
      <DataTable label="Priority order" columns={columns} rows={order} rowKey={(bucket) => String(bucket)} />
      <Switch
        label="Follow the order across tiers"
        hint="Off, a puzzle gets the lowest tier that solves it. On, it gets the tier of the highest technique that this order happens to use, which overrates many puzzles and can depend on tie-breaks."
        checked={config.literalOrder}
        onChange={(literalOrder) => onChange({ ...config, literalOrder })}
      />
    </Panel>
  )
}
