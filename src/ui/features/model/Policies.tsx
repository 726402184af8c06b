import type { OverridePolicy, RampPolicy } from '#core/model'
import { Switch } from '../../kit/Choice'
import { NumberField } from '../../kit/Field'
import { Grid, Panel } from '../../kit/Layout'
import type { ModelDraft } from './draft'
import styles from './Model.module.css'

export function Policies({ draft: { model, setModel } }: { draft: ModelDraft }) {
  const { rampPolicy: ramp, overridePolicy: override } = model
  const setRamp = (change: Partial<RampPolicy>) => setModel({ ...model, rampPolicy: { ...ramp, ...change } })
  const setOverride = (change: Partial<OverridePolicy>) =>
    setModel({ ...model, overridePolicy: { ...override, ...change } })
  return (
    <Grid className={styles.weights}>
      <Panel
        title="Ramp policy"
        description="A breach is an error on the main track, and a warning on the others."
      >
        <Switch
          label="Allow cooldowns on the main track"
          hint="A cooldown is a slot in a lower tier than the one before it."
          checked={ramp.allowCooldownInMain}
          onChange={(on) => setRamp({ allowCooldownInMain: on })}
        />
        <Switch
          label="Allow two cooldowns in a row"
          checked={ramp.allowConsecutiveCooldown}
          onChange={(on) => setRamp({ allowConsecutiveCooldown: on })}
        />
        <Switch
          label="Lead up to the top tier"
          hint="A slot of the tier just below it must come first."
          checked={ramp.requireHardBeforeExpert}
          onChange={(on) => setRamp({ requireHardBeforeExpert: on })}
        />
        <NumberField
          inline
          integer
          min={0}
          label="Deepest cooldown"
          unit="tiers"
          value={ramp.cooldownMaxTierDrop}
          onChange={(tiers) => setRamp({ cooldownMaxTierDrop: tiers })}
        />
      </Panel>
      <Panel title="Override policy" description="Every override needs a note.">
        <NumberField
          inline
          integer
          min={0}
          label="A note is enough up to"
          unit="tiers"
          hint="An override that moves an item further needs evidence too."
          value={override.noteRequiredMaxDelta}
          onChange={(tiers) =>
            setOverride({
              noteRequiredMaxDelta: tiers,
              reviewRequiredAboveDelta: Math.max(tiers, override.reviewRequiredAboveDelta),
            })
          }
        />
        <NumberField
          inline
          integer
          min={0}
          label="An approval is needed above"
          unit="tiers"
          value={override.reviewRequiredAboveDelta}
          onChange={(tiers) =>
            setOverride({
              noteRequiredMaxDelta: Math.min(tiers, override.noteRequiredMaxDelta),
              reviewRequiredAboveDelta: tiers,
            })
          }
        />
        <Switch
          label="Such an override also needs evidence"
          checked={override.requireEvidenceForReview}
          onChange={(on) => setOverride({ requireEvidenceForReview: on })}
        />
      </Panel>
    </Grid>
  )
}
