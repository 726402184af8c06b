import { Switch } from '#ui/kit/Choice'
import { NumberField } from '#ui/kit/Field'
import type { Detection } from '../../../engine/pack'
import styles from './inspect.module.css'

interface DetectionFieldsProps {
  detection: Detection
  /** `field` tells the undo steps of one field from those of another. */
  onChange: (change: Partial<Detection>, field: string | undefined) => void
}

export function DetectionFields({ detection, onChange }: DetectionFieldsProps) {
  return (
    <>
      <Switch
        label="Detects the player"
        checked={detection.enabled}
        onChange={(enabled) => onChange({ enabled }, undefined)}
      />
      <div className={styles.pair}>
        <NumberField
          integer
          label="Range"
          unit="cells"
          min={0}
          max={256}
          disabled={!detection.enabled}
          value={detection.maxDistance}
          onChange={(maxDistance) => onChange({ maxDistance }, 'range')}
        />
        <NumberField
          integer
          label="Delay"
          unit="turns"
          min={0}
          max={256}
          disabled={!detection.enabled}
          value={detection.delayTurns}
          onChange={(delayTurns) => onChange({ delayTurns }, 'delay')}
        />
      </div>
    </>
  )
}
