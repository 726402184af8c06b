import type { OverridePolicy } from '#core/model'
import { RampPolicyFields } from '../../components/RampPolicyFields'
import { Switch } from '../../kit/Choice'
import { NumberField } from '../../kit/Field'
import { Grid, Panel } from '../../kit/Layout'
import type { ModelDraft } from './draft'
import styles from './Model.module.css'

export function Policies({ draft: { model, setModel } }: { draft: ModelDraft }) {
  const { rampPolicy, overridePolicy: override } = model
  const setOverride = (change: Partial<OverridePolicy>) =>
    setModel({ ...model, overridePolicy: { ...override, ...change } })
  return (
    <Grid className={styles.weights}>
      <Panel
        title="Ramp policy"
        description="A breach is an error on the main track, and a warning on the others."
      >
        <RampPolicyFields
          policy={rampPolicy}
          onChange={(policy) => setModel({ ...model, rampPolicy: policy })}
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
