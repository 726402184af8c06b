import { markup, type Content } from '#core/markup'

export type Column<Row> = [header: string, cell: (row: Row) => Content, kind?: 'number' | 'narrow']

/** Nothing, if there are no rows. */
export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Content {
  const classOf = (kind: string | undefined) => kind && markup` class="${kind}"`
  const head = columns.map(([header, , kind]) => markup`<th${classOf(kind)}>${header}</th>`)
  const body = rows.map(
    (row) =>
      markup`<tr>${columns.map(([, cell, kind]) => markup`<td${classOf(kind)}>${cell(row)}</td>`)}</tr>`,
  )
  return rows.length > 0 && markup`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`
}
