import { tierColor } from '../../components/TierBadge'
import styles from './Welcome.module.css'

const LEVELS = [
  { rows: ['..#..', '.....', '.....', '#...#'], route: 'M0 1H4', exit: [4, 1] },
  { rows: ['...#.', '.#.#.', '.#...', '.##.#'], route: 'M0 3V0H2V2H4V0', exit: [4, 0] },
  { rows: ['.#...', '.#.#.', '...#.', '###..'], route: 'M0 0V2H2V0H4V3H3', exit: [3, 3] },
] as const

/** Three toy levels, each harder than the last. A game's own board is too large for the first download. */
export function RisingLevels() {
  return (
    <svg className={styles.levels} viewBox="-1 -1 20 5" aria-hidden>
      {LEVELS.map(({ rows, route, exit: [exitX, exitY] }, rank) => (
        <g key={route} transform={`translate(${rank * 7})`} color={tierColor(rank, LEVELS.length)}>
          <rect className={styles.floor} x={-0.8} y={-0.8} width={5.6} height={4.6} rx={0.5} />
          {rows.flatMap((row, y) =>
            [...row.matchAll(/#/g)].map(({ index: x }) => (
              <rect key={`${x} ${y}`} x={x - 0.44} y={y - 0.44} width={0.88} height={0.88} rx={0.18} />
            )),
          )}
          <path className={styles.route} d={route} pathLength={1} />
          <circle cx={exitX} cy={exitY} r={0.3} />
          {rank > 0 && <path className={styles.then} d="M-1.62 1.25l.25.25-.25.25" />}
        </g>
      ))}
    </svg>
  )
}
