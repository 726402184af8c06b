import { count } from '#core/text'
import { formatNumber } from '#ui/kit/format'
import type { Legend } from '../../engine/detail'
import { byShape, lookOf } from '../../engine/drawing/looks'
import { symbolCounts } from '../../engine/level'
import styles from './Board.module.css'
import { Swatch } from './Glyph'

const MAX_ENTRIES = 30

/** Names and counts the symbols of a board, other than plain spaces. */
export function BoardKey({ rows, legend }: { rows: readonly string[]; legend: Legend }) {
  const entries = [...symbolCounts(rows)]
    .filter(([symbol]) => symbol !== ' ')
    .map(([symbol, cells]) => ({ look: lookOf(symbol, legend), cells }))
    .sort((a, b) => byShape(a.look, b.look))
  return (
    <ul className={styles.key} aria-label="Key to the board">
      {entries.slice(0, MAX_ENTRIES).map(({ look, cells }) => (
        <li key={look.symbol} title={`Written as ${look.symbol}`}>
          <Swatch look={look} />
          {look.name ? <span className="truncate">{look.name}</span> : <code>{look.symbol}</code>}{' '}
          <span className="muted numeric">
            {look.shape === 'block' ? count(cells, 'cell') : `× ${formatNumber(cells)}`}
          </span>
        </li>
      ))}
      {entries.length > MAX_ENTRIES && <li>and {formatNumber(entries.length - MAX_ENTRIES)} more</li>}
    </ul>
  )
}
