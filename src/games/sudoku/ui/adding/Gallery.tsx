import { Miniature } from '../board/Miniature'
import styles from './Adding.module.css'
import type { NewPuzzle } from './addPuzzles'

/** The first few puzzles of a batch. */
export function Gallery({ puzzles, most }: { puzzles: readonly NewPuzzle[]; most: number }) {
  const shown = puzzles.slice(0, puzzles.length > most ? most - 1 : most)
  return (
    <ul className={styles.gallery} aria-label="Puzzles">
      {shown.map(({ id, name, content }) => (
        <li key={id}>
          <div>
            <Miniature givens={content.givens} />
          </div>
          <span className="truncate small">{name}</span>
        </li>
      ))}
      {puzzles.length > shown.length && (
        <li>
          <div className={styles.rest}>
            and {(puzzles.length - shown.length).toLocaleString('en-US')} more
          </div>
        </li>
      )}
    </ul>
  )
}
