import { Scale } from 'lucide-react'
import type { ModelFieldsProps } from '#ui/catalogue/view'
import { LinkButton } from '#ui/kit/Button'
import { bindFields, NumberField, Select } from '#ui/kit/Field'
import { Grid, Panel } from '#ui/kit/Layout'
import type { MysteryModel } from '../engine/model'
import { MIN_DRAFT_BUDGET, MIN_SOLVER_NODE_BUDGET } from '../engine/profiles'
import type { MysteryGame } from '../game'
import { tierChoice } from './cases'
import { mysteryPaths } from './paths'
import { ProfileTable } from './ProfileTable'

export default function ModelFields({ model, onChange }: ModelFieldsProps<MysteryGame>) {
  const set = (change: Partial<MysteryModel>) => onChange({ ...model, ...change })
  const field = bindFields(model, set)
  const balance = (
    <LinkButton size="sm" icon={Scale} href={mysteryPaths.tiers}>
      Test their balance
    </LinkButton>
  )
  return (
    <>
      <Panel
        title="Tier profiles"
        description="A case gets the tier whose profile its evidence fits best."
        actions={balance}
      >
        <ProfileTable model={model} onChange={onChange} />
      </Panel>
      <Panel
        title="Legacy names"
        description="The tier that each old label becomes on import and on the command line."
      >
        <Grid min={160}>
          {Object.entries(model.legacyNames).map(([name, tier]) => (
            <Select
              key={name}
              label={name}
              {...tierChoice(model, tier, (chosen) =>
                set({ legacyNames: { ...model.legacyNames, [name]: chosen } }),
              )}
            />
          ))}
        </Grid>
      </Panel>
      <Panel title="Limits">
        <Grid min={160}>
          <NumberField
            label="Signal tolerance"
            unit="points"
            min={0}
            max={100}
            {...field('signalTolerance')}
          />
          <NumberField label="Drafts for one case" integer min={MIN_DRAFT_BUDGET} {...field('draftBudget')} />
          <NumberField
            label="Solver nodes for one case"
            integer
            min={MIN_SOLVER_NODE_BUDGET}
            {...field('solverNodeBudget')}
          />
        </Grid>
      </Panel>
    </>
  )
}
