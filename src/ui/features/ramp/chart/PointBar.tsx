import { ChevronLeft, ChevronRight, Plus, Trash2 } from 'lucide-react'
import { MAX_SCORE } from '#core/scoring'
import type { TargetPoint } from '#core/target-curve'
import { movePoint, pointAfter, roomOf, withPoint } from '#core/target-points'
import { Button, IconButton } from '../../../kit/Button'
import { NumberField } from '../../../kit/Field'
import { Row, Spacer, Stack } from '../../../kit/Layout'
import { useShortcut } from '../../../kit/shortcuts'
import styles from './chart.module.css'
import type { Drawing } from './useDrawing'

/** The chosen point of a drawn target in numbers. It does all that the pointer can do on the chart. */
export function PointBar({ drawing }: { drawing: Drawing }) {
  const { points, active, length, measure } = drawing
  const point = points[active]
  const fresh = pointAfter(points, active, length)
  const { first, last } = roomOf(points, active, length)
  const step = (by: number) => point && drawing.choose((active + by + points.length) % points.length)
  const move = (to: TargetPoint) =>
    drawing.save('Move a point of the target', movePoint(points, active, to, length), active)
  const remove = () => point && drawing.remove(active)
  function add(): void {
    if (!fresh) return
    const next = withPoint(points, fresh)
    drawing.save('Add a point of the target', next, next.indexOf(fresh))
  }
  // Otherwise the key removes the selected slots, which is not what someone who has just clicked a point means.
  useShortcut(['Delete', 'Backspace'], remove, {
    label: 'Remove the point of the target',
    enabled: drawing.hasKeys && !drawing.isMoving,
  })
  return (
    <Stack gap={1} role="group" aria-label="Points of the target" className={styles.points}>
      <Row wrap>
        <Row gap={0} data-repeats>
          <IconButton icon={ChevronLeft} size="sm" label="Previous point" onClick={() => step(-1)} />
          <span role="status" className={styles.position}>
            {point ? `Point ${active + 1} of ${points.length}` : 'No points'}
          </span>
          <IconButton icon={ChevronRight} size="sm" label="Next point" onClick={() => step(1)} />
        </Row>
        {point && (
          <Row key={active}>
            <NumberField
              label="Slot"
              className={styles.number}
              integer
              min={first + 1}
              max={last + 1}
              value={point.at + 1}
              onChange={(slot) => move({ ...point, at: slot - 1 })}
            />
            <NumberField
              label={measure === 'score' ? 'Score' : 'Win rate'}
              className={styles.number}
              unit={measure === 'score' ? undefined : '%'}
              min={0}
              max={MAX_SCORE}
              value={point.value}
              onChange={(value) => move({ ...point, value })}
            />
          </Row>
        )}
        <IconButton icon={Plus} size="sm" label="Add a point" aria-disabled={!fresh} onClick={add} />
        <IconButton
          icon={Trash2}
          size="sm"
          label="Remove the point"
          keys="Delete"
          aria-disabled={!point}
          onClick={remove}
        />
        <Spacer />
        <Button size="sm" onClick={drawing.finish}>
          Done
        </Button>
      </Row>
      <span className="muted">
        Click the chart to add a point, drag one to move it, or double-click one to remove it.
        {measure === 'winRate' && ' Up is harder, so 70% is drawn at 30.'}
      </span>
    </Stack>
  )
}
