import { Radio } from 'lucide-react'
import { Segmented } from '#ui/kit/Choice'
import { Row, Stack } from '#ui/kit/Layout'
import type { Case } from '../../engine/case'
import type { Token } from '../../engine/whereabouts'
import styles from './Board.module.css'
import { FloorPlan } from './FloorPlan'

interface HouseProps {
  mystery: Case
  window: number | undefined
  tokens: readonly Token[]
  onWindow: (window: number) => void
  /** What a dashed token stands for. */
  unsure?: string
}

/** The floor plan, with a choice of window and a key. */
export function House({ mystery, window, tokens, onWindow, unsure = 'Claimed' }: HouseProps) {
  return (
    <Stack>
      <div className={styles.drawing}>
        <FloorPlan mystery={mystery} window={window} tokens={tokens} />
      </div>
      <Row wrap justify="space-between">
        <Segmented
          label="Window on the plan"
          value={String(window ?? '')}
          options={mystery.windows.map((label, at) => ({ value: String(at), label }))}
          onChange={(at) => onWindow(Number(at))}
        />
        <p className={styles.key}>
          <span>
            <i /> Known
          </span>
          <span>
            <i className={styles.dashed} /> {unsure}
          </span>
          <span>
            <Radio aria-hidden /> Sensor
          </span>
        </p>
      </Row>
    </Stack>
  )
}
