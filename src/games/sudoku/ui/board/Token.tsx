import clsx from 'clsx'
import type { Role } from '../../engine/explain/diagram'
import styles from './Board.module.css'
import { MARK_RADIUS as R, type Point } from './geometry'

/** Each role has a shape of its own, so that colour is never the only cue. */
function Shape({ role }: { role: Role }) {
  switch (role) {
    case 'key':
      return <path d={`M0 ${-R - 2.5}L${R + 2.5} 0 0 ${R + 2.5} ${-R - 2.5} 0Z`} />
    case 'off':
      return <rect x={0.8 - R} y={0.8 - R} width={2 * R - 1.6} height={2 * R - 1.6} rx={2} />
    case 'assumed':
      return (
        <>
          <circle r={R + 2.8} className={styles.halo} />
          <circle r={R} />
        </>
      )
    default:
      return <circle r={R} />
  }
}

interface TokenProps extends Point {
  role: Role
  digit?: number
  turn?: number
}

/** A pencil mark that takes part in a step. */
export function Token({ role, digit, turn, x, y }: TokenProps) {
  return (
    <g transform={`translate(${x} ${y})`} className={clsx(styles.token, styles[role])} data-role={role}>
      <Shape role={role} />
      <text>{digit}</text>
      {role === 'eliminated' && <line x1={-R} y1={R} x2={R} y2={-R} />}
      {turn !== undefined && (
        <text x={R + 3} y={-R} className={styles.turn}>
          {turn}
        </text>
      )}
    </g>
  )
}
