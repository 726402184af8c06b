import type { RampPolicy } from '#core/model'
import { Switch } from '../kit/Choice'
import { NumberField } from '../kit/Field'

export function RampPolicyFields({
  policy,
  onChange,
}: {
  policy: RampPolicy
  onChange: (policy: RampPolicy) => void
}) {
  const set = (change: Partial<RampPolicy>) => onChange({ ...policy, ...change })
  return (
    <>
      <Switch
        label="Reset at each chapter"
        hint="A chapter may open as easy as it likes, as in a saw-tooth of worlds."
        checked={policy.resetAtChapters ?? false}
        onChange={(on) => set({ resetAtChapters: on || undefined })}
      />
      <Switch
        label="Allow cooldowns on the main track"
        hint="A cooldown is a slot in a lower tier than the one before it."
        checked={policy.allowCooldownInMain}
        onChange={(on) => set({ allowCooldownInMain: on })}
      />
      <Switch
        label="Allow two cooldowns in a row"
        checked={policy.allowConsecutiveCooldown}
        onChange={(on) => set({ allowConsecutiveCooldown: on })}
      />
      <Switch
        label="Lead up to the top tier"
        hint="A slot of the tier just below it must come first."
        checked={policy.requireHardBeforeExpert}
        onChange={(on) => set({ requireHardBeforeExpert: on })}
      />
      <NumberField
        inline
        integer
        min={0}
        label="Deepest cooldown"
        unit="tiers"
        value={policy.cooldownMaxTierDrop}
        onChange={(tiers) => set({ cooldownMaxTierDrop: tiers })}
      />
    </>
  )
}
