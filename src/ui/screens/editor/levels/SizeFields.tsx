import type { Size } from '../../../../games/levels/editing/packs'
import { PACK_LIMITS } from '../../../../games/levels/pack'
import { NumberField } from '../../../kit/Field'
import { formatNumber } from '../../../kit/format'
import { Grid } from '../../../kit/Layout'
import { Notice } from '../../../kit/Notice'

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
