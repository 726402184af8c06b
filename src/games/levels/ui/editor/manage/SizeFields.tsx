import { NumberField } from '#ui/kit/Field'
import { formatNumber } from '#ui/kit/format'
import { Grid } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import type { Size } from '../../../engine/editing/packs'
import { PACK_LIMITS } from '../../../engine/pack'

const FIELDS = [
  ['width', 'Width', PACK_LIMITS.side],
  ['height', 'Height', PACK_LIMITS.side],
  ['timeDepth', 'Time steps', PACK_LIMITS.timeDepth],
] as const

export function fits({ width, height, timeDepth }: Size): boolean {
  return width * height * timeDepth <= PACK_LIMITS.volume
}

export function SizeFields({ size, onChange }: { size: Size; onChange: (size: Size) => void }) {
  return (
    <>
      <Grid min={80} gap={3}>
        {FIELDS.map(([field, label, max]) => (
          <NumberField
            key={field}
            integer
            label={label}
            min={1}
            max={max}
            value={size[field]}
            onChange={(value) => onChange({ ...size, [field]: value })}
          />
        ))}
      </Grid>
      {!fits(size) && (
        <Notice tone="error">
          Width × height × time steps may be at most {formatNumber(PACK_LIMITS.volume)}.
        </Notice>
      )}
    </>
  )
}
