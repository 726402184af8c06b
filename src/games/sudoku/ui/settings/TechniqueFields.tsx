import { TierBadge } from '#ui/components/TierBadge'
import { Checkbox, Switch } from '#ui/kit/Choice'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { NumberField, Select } from '#ui/kit/Field'
import { Panel } from '#ui/kit/Layout'
import { DefinedTerm } from '#ui/kit/Tooltip'
import { CAP_LIMITS, type ContractConfig } from '../../engine/model'
import {
  OPTIONAL_TECHNIQUES,
  techniqueDefinition,
  techniqueLabel,
  type TechniqueId,
} from '../../engine/techniques'
import { homeOf, toggled, withCap, withHome, withTier, type CapName } from '../../engine/tuning'
import { CAP_HEADERS } from './settingNames'

export interface ConfigProps {
  config: ContractConfig
  onChange: (config: ContractConfig) => void
}

function TechniqueName({ id }: { id: TechniqueId }) {
  return <DefinedTerm term={{ label: techniqueLabel(id), definition: techniqueDefinition(id) }} />
}

export function CapFields({ config, onChange }: ConfigProps) {
  const rows = config.tiers.flatMap((tier, rank) =>
    config.order
      .flat()
      .flatMap((technique) =>
        tier.caps[technique] ? [{ tier, rank, technique, caps: tier.caps[technique] }] : [],
      ),
  )
  type CapRow = (typeof rows)[number]
  const capColumn = (cap: CapName): Column<CapRow> => ({
    header: CAP_HEADERS[cap],
    width: 104,
    cell: ({ tier, rank, technique, caps }) =>
      caps[cap] === undefined ? (
        <span className="muted">–</span>
      ) : (
        <NumberField
          hideLabel
          integer
          label={`${techniqueLabel(technique)} at ${tier.label}: ${CAP_HEADERS[cap]}`}
          min={0}
          max={CAP_LIMITS[cap]}
          value={caps[cap]}
          onChange={(value) => onChange(withCap(config, rank, technique, cap, value))}
        />
      ),
  })
  const columns: Column<CapRow>[] = [
    { header: 'Technique', cell: ({ technique }) => <TechniqueName id={technique} /> },
    { header: 'From', cell: ({ tier }) => <TierBadge ladder={config.tiers} tier={tier.id} /> },
    ...(Object.keys(CAP_HEADERS) as CapName[]).map(capColumn),
  ]
  return (
    <Panel
      title="Chain caps"
      description="A tier inherits each cap that it does not restate. A tighter cap pushes puzzles up the ladder."
    >
      <DataTable label="Chain caps" columns={columns} rows={rows} />
    </Panel>
  )
}

export function TechniqueFields({ config, onChange }: ConfigProps) {
  const tiers = config.tiers.map(({ label }, rank) => ({ value: String(rank), label }))

  function lowestTier(id: TechniqueId) {
    const home = homeOf(config, id)
    const options = home < 0 ? [{ value: '-1', label: 'None' }, ...tiers] : tiers
    return (
      <Select
        hideLabel
        label={`${techniqueLabel(id)}: lowest tier`}
        value={String(home)}
        options={options}
        onChange={(rank) => onChange(withHome(config, id, Number(rank)))}
      />
    )
  }

  function signature(id: TechniqueId) {
    const home = homeOf(config, id)
    const ids = config.tiers[home]?.signature
    if (!ids) return null
    return (
      <Checkbox
        hideLabel
        label={`${techniqueLabel(id)}: counts as signature`}
        checked={ids.includes(id)}
        onChange={(on) => onChange(withTier(config, home, { signature: toggled(ids, id, on) }))}
      />
    )
  }

  function inUse(id: TechniqueId) {
    const optional = OPTIONAL_TECHNIQUES.find((each) => each === id)
    if (!optional) return <span className="muted">Always</span>
    return (
      <Switch
        hideLabel
        label={`${techniqueLabel(id)}: in use`}
        checked={!config.disabled.includes(optional)}
        onChange={(on) => onChange({ ...config, disabled: toggled(config.disabled, optional, !on) })}
      />
    )
  }

  const columns: Column<TechniqueId>[] = [
    { header: 'Technique', cell: (id) => <TechniqueName id={id} /> },
    { header: 'Lowest tier', width: 170, cell: lowestTier },
    { header: 'Signature', width: 90, cell: signature },
    { header: 'In use', width: 80, cell: inUse },
  ]
  return (
    <Panel
      title="Techniques"
      description="To ship, a puzzle must use one of its tier’s signature techniques (check B2)."
    >
      <DataTable label="Techniques" columns={columns} rows={config.order.flat()} rowKey={(id) => id} />
    </Panel>
  )
}
