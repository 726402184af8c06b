import { CELLS } from '../../engine/grid'
import styles from './Board.module.css'
import { centreOf, rulings, SIDE } from './geometry'

/** A small still picture of the givens. It fills its box. */
export function Miniature({ givens }: { givens: string }) {
  const clues = CELLS.filter((cell) => Number(givens[cell]) > 0)
  return (
    <svg viewBox={`-6 -6 ${SIDE + 12} ${SIDE + 12}`} className={styles.miniature} aria-hidden>
      <rect width={SIDE} height={SIDE} rx={14} className={styles.paper} />
      <path d={rulings(1)} className={styles.thin} />
      <path d={rulings(3)} className={styles.thick} />
      <rect width={SIDE} height={SIDE} rx={14} className={styles.thick} />
      {clues.map((cell) => (
        <text key={cell} {...centreOf(cell)}>
          {givens[cell]}
        </text>
      ))}
    </svg>
  )
}
