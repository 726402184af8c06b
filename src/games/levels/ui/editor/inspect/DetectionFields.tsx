import { Switch } from '#ui/kit/Choice'
import { NumberField } from '#ui/kit/Field'
import { Grid } from '#ui/kit/Layout'
import { setProfile } from '../../../engine/editing/detection'
import { MIN_PROFILE_DELAY, type Detection } from '../../../engine/pack'
import type { Change } from '../useOpenLevel'

interface DetectionFieldsProps {
  detection: Detection
  minDelay?: number
  /** `field` tells the undo steps of one field from those of another. */
  onChange: (change: Partial<Detection>, field: string | undefined) => void
}

export function DetectionFields({ detection, minDelay = 0, onChange }: DetectionFieldsProps) {
  const number = (key: 'maxDistance' | 'delayTurns', field: string) => ({
    integer: true,
    min: 0,
    max: 256,
    disabled: !detection.enabled,
    value: detection[key],
    onChange: (value: number) => onChange({ [key]: value }, field),
  })
  return (
    <>
      <Switch
        label="Detects the player"
        checked={detection.enabled}
        onChange={(enabled) => onChange({ enabled }, undefined)}
      />
      <Grid min={60} gap={2}>
        <NumberField label="Range" unit="cells" {...number('maxDistance', 'range')} />
        <NumberField label="Delay" unit="turns" {...number('delayTurns', 'delay')} min={minDelay} />
      </Grid>
    </>
  )
}

interface ProfileFieldsProps {
  name: string
  profile: Detection
  change: Change
}

export function ProfileFields({ name, profile, change }: ProfileFieldsProps) {
  const set = (fields: Partial<Detection>, field?: string) =>
    change('Change a profile', (pack) => setProfile(pack, name, fields), field && `${name} ${field}`)
  return <DetectionFields detection={profile} minDelay={MIN_PROFILE_DELAY} onChange={set} />
}
