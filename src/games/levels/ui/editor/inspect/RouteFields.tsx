import { ArrowLeftRight, RouteOff, StepForward } from 'lucide-react'
import { count } from '#core/text'
import { IconButton } from '#ui/kit/Button'
import { Segmented } from '#ui/kit/Choice'
import { NumberField } from '#ui/kit/Field'
import { Section } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { closed } from '../../../engine/editing/route-drawing'
import {
  advanced,
  leapsOf,
  opened,
  reversed,
  setRoute,
  stopsOf,
  withPause,
  type Route,
} from '../../../engine/editing/routes'
import type { Change } from '../useOpenLevel'
import styles from './inspect.module.css'

const MAX_PAUSE = 20

export function RouteFields({ id, route, change }: { id: string; route: Route; change: Change }) {
  const { cells, loops } = route
  const set = (next: Route, group?: string) =>
    change('Change a route', (pack) => setRoute(pack, id, next), group)
  const period = loops ? cells.length : Math.max(1, 2 * cells.length - 2)
  const [leap, ...otherLeaps] = leapsOf(route)
  return (
    <Section
      title="Patrol"
      description={`Repeats every ${count(period, 'turn')}.`}
      actions={
        <>
          {loops && (
            <IconButton
              size="sm"
              icon={StepForward}
              label="Start one cell further on"
              data-repeats
              onClick={() => set(advanced(route))}
            />
          )}
          <IconButton
            size="sm"
            icon={ArrowLeftRight}
            label="Reverse the route"
            onClick={() => set(reversed(route))}
          />
          <IconButton
            size="sm"
            icon={RouteOff}
            label="Remove the route"
            onClick={() => set({ loops, cells: cells.slice(0, 1) })}
          />
        </>
      }
    >
      <Segmented
        label="Kind of route"
        value={loops ? 'loop' : 'back'}
        onChange={(kind) =>
          change('Change a route', (pack) =>
            setRoute(pack, id, kind === 'loop' ? closed(pack, id, route) : opened(route)),
          )
        }
        options={[
          { value: 'back', label: 'There and back' },
          { value: 'loop', label: 'Loop' },
        ]}
      />
      {leap && (
        <Notice tone="warning">
          It leaps from ({leap.from.x}, {leap.from.y}) to ({leap.to.x}, {leap.to.y}) in one turn
          {otherLeaps.length > 0 && `, and makes ${count(otherLeaps.length, 'other leap')}`}.
        </Notice>
      )}
      <details className={styles.details}>
        <summary>Turns spent in each cell</summary>
        <div className={styles.stops}>
          {stopsOf(route).map(({ cell, turns }, index) => (
            <NumberField
              key={index}
              integer
              label={`(${cell.x}, ${cell.y})`}
              min={1}
              max={MAX_PAUSE}
              value={turns}
              onChange={(pause) => set(withPause(route, index, pause), `${id} stop ${index}`)}
            />
          ))}
        </div>
      </details>
    </Section>
  )
}
