import { useMemo, useState } from 'react'
import { count } from '#core/text'
import { Select } from '#ui/kit/Field'
import { Grid } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { resize } from '../../../engine/editing/resize'
import type { Pack } from '../../../engine/pack'
import { Miniature } from '../../Thumbnail'
import type { Change } from '../useOpenLevel'
import { FormDialog } from './FormDialog'
import styles from './levels.module.css'
import { fits, SizeFields } from './SizeFields'

const sides = (far: string, near: string) => [
  { value: '0', label: far },
  { value: '1', label: near },
  { value: '0.5', label: 'Both sides' },
]

export function ResizeDialog({ pack, change, onClose }: { pack: Pack; change: Change; onClose: () => void }) {
  const { width, height, timeDepth } = pack.level.map
  const [size, setSize] = useState({ width, height, timeDepth })
  const [x, setX] = useState('0')
  const [y, setY] = useState('0')
  const resized = useMemo(
    () => (fits(size) ? resize(pack, size, { x: Number(x), y: Number(y) }) : pack),
    [pack, size, x, y],
  )
  const lost = pack.level.instances.length - resized.level.instances.length
  return (
    <FormDialog
      title="Resize the level"
      verb="Resize"
      valid={fits(size)}
      onSubmit={() => change('Resize', () => resized)}
      onClose={onClose}
    >
      <SizeFields size={size} onChange={setSize} />
      <Grid min={120} gap={3}>
        <Select
          label="Columns change on"
          value={x}
          options={sides('The right', 'The left')}
          onChange={setX}
        />
        <Select label="Rows change at" value={y} options={sides('The bottom', 'The top')} onChange={setY} />
      </Grid>
      <div className={styles.preview}>
        <Miniature content={resized} />
      </div>
      {lost > 0 && <Notice tone="warning">This removes {count(lost, 'object')}.</Notice>}
    </FormDialog>
  )
}
