import type { OwnColumn } from '#core/column-filter'
import type { Rubric } from '#core/rating'
import type { Standing } from '#core/standing'
import { OwnCell } from '../../components/OwnCell'
import { naturalKey } from '../../components/search'
import type { TableColumn } from '../../kit/table/useTableModel'
import { ownCell, ownColumnId, ownLabel } from './ownColumns'

export function ownTableColumn(rubric: Rubric, column: OwnColumn): TableColumn<Standing> {
  const { header, isNumeric, length } = column
  return {
    id: ownColumnId(column),
    header: ownLabel(column),
    section: 'Your own columns',
    hidden: true,
    numeric: isNumeric,
    width: Math.min(220, Math.max(34 + 7 * ownLabel(column).length, 40 + 7 * Math.max(length, 3))),
    grow: isNumeric ? 0 : 1,
    sortKey({ item }) {
      const [, text, value] = ownCell(rubric.game, item, column)
      return isNumeric ? value : naturalKey(text) || undefined
    },
    cell: ({ item }) => <OwnCell key={`${item.id}\n${header}`} {...{ item, rubric, header, isNumeric }} />,
  }
}
