import { Plus, X } from 'lucide-react'
import { MAX_TIERS, type Tier } from '#core/metric-model'
import { moveTierStart, removeTier, splitWidestTier } from '#core/tier-edits'
import { Button, IconButton } from '../kit/Button'
import { Swatch } from '../kit/charts/Legend'
import { NumberField, TextField } from '../kit/Field'
import { Section, Stack } from '../kit/Layout'
import { tierColor } from './TierBadge'
import styles from './TierFields.module.css'

export function TierFields({ tiers, onChange }: { tiers: Tier[]; onChange: (tiers: Tier[]) => void }) {
  return (
    <Section
      title="Tiers"
      description="Each name, and the score at which it starts."
      actions={
        <Button
          size="sm"
          icon={Plus}
          disabled={tiers.length >= MAX_TIERS}
          onClick={() => onChange(splitWidestTier(tiers))}
        >
          Add tier
        </Button>
      }
    >
      <Stack gap={1}>
        {tiers.map((tier, at) => (
          <div key={tier.id} className={styles.tier}>
            <Swatch color={tierColor(at, tiers.length)} />
            <TextField
              label={`Name of tier ${at + 1}`}
              hideLabel
              maxLength={40}
              value={tier.label}
              onChange={(label) => onChange(tiers.with(at, { ...tier, label }))}
            />
            <NumberField
              label={`Start of tier ${at + 1}`}
              hideLabel
              integer
              disabled={at === 0}
              min={(tiers[at - 1]?.min ?? -1) + 1}
              max={tier.max}
              value={tier.min}
              onChange={(min) => onChange(moveTierStart(tiers, at, min))}
            />
            <IconButton
              icon={X}
              size="sm"
              label={`Remove tier ${at + 1}`}
              disabled={tiers.length <= 2}
              onClick={() => onChange(removeTier(tiers, at))}
            />
          </div>
        ))}
      </Stack>
    </Section>
  )
}
