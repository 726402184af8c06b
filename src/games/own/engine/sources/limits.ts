import type { Problem } from '#core/result'
import { count } from '#core/text'

/** For one import. `cells` is for one level, and `totalCells` for all of them. */
export const SOURCE_LIMITS = {
  megabytes: 32,
  lines: 1_000_000,
  levels: 10_000,
  cells: 250_000,
  totalCells: 5_000_000,
}

const IN_PARTS = 'Import the levels in parts.'

export const TOO_MANY_CELLS = `The level has more than ${count(SOURCE_LIMITS.cells, 'cell')}, the limit for one level`

/** Why these totals are too much for one import, if they are. */
export function limitProblem({ bytes = 0, lines = 0, levels = 0, cells = 0 }): Problem | undefined {
  const { megabytes, totalCells } = SOURCE_LIMITS
  const passed =
    (bytes > megabytes * 2 ** 20 && `${megabytes} MB`) ||
    (lines > SOURCE_LIMITS.lines && count(SOURCE_LIMITS.lines, 'line')) ||
    (levels > SOURCE_LIMITS.levels && count(SOURCE_LIMITS.levels, 'level')) ||
    (cells > totalCells && count(totalCells, 'cell'))
  return passed
    ? { cause: `This is more than ${passed}, the limit for one import`, fix: IN_PARTS }
    : undefined
}
