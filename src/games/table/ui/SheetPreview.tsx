import { useMemo, useState } from 'react'
import { sameJson } from '#core/json'
import { count, list } from '#core/text'
import { quoted } from '#imports/sheet/columns'
import { FirstRows } from '#ui/features/import/sheets/FirstRows'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { Tabs } from '#ui/kit/Tabs'
import { cellUnder, rowsOf, valuesUnder } from '../engine/columns'
import type { TableModel } from '../engine/model'
import type { ImportPreview } from '../engine/preview'
import { Changes } from './Changes'
import { ModelDesigner } from './ModelDesigner'

interface SheetPreviewProps {
  preview: ImportPreview
  model: TableModel
  modelBefore: TableModel
  removeMissing: boolean
  onRemoveMissing: (remove: boolean) => void
  onModelChange: (model: TableModel) => void
}

const PREVIEW_ROWS = 8

export function SheetPreview({ preview, onModelChange, ...changes }: SheetPreviewProps) {
  const { sheet, revision, lostColumns, newColumns } = preview
  const { model, modelBefore } = changes
  const [tab, setTab] = useState(revision ? 'changes' : 'model')
  const rows = useMemo(() => rowsOf(sheet), [sheet])
  const gaps = useMemo(
    () =>
      model.metrics.flatMap(({ column }) => {
        const levels = rows.length - valuesUnder(rows, column).length
        const first =
          levels > 0 &&
          sheet.levels.find(({ content }) => cellUnder(content.cells, column)?.[2] === undefined)
        const cause = `No number for ${count(levels, 'level')}, so a typical value stands in`
        return first ? { place: `line ${first.line}, column ${quoted(column)}`, cause } : []
      }),
    [model.metrics, rows, sheet],
  )

  function roleOf(header: string): string | undefined {
    if (header === sheet.identity.id || header === sheet.identity.world) return 'Id'
    if (header === sheet.identity.name) return 'Name'
    return model.metrics.some(({ column }) => cellUnder([[header, '']], column)) ? 'Metric' : undefined
  }

  const tabs = [
    ...(revision ? [{ value: 'changes', label: 'Changes' }] : []),
    { value: 'model', label: 'Model' },
    { value: 'rows', label: 'Rows', count: rows.length },
  ]
  return (
    <>
      <ProblemList title="Some rows are left out" problems={sheet.faults} limit={4} />
      <ProblemList tone="warning" problems={[...sheet.notes, ...gaps]} limit={4} />
      {lostColumns.length > 0 && (
        <Notice tone="warning">
          The sheet lacks {list(lostColumns.map(quoted))}, so the model does without.
        </Notice>
      )}
      {newColumns.length > 0 && (
        <Notice>
          New in this sheet: {list(newColumns.map(quoted))}. To score a column, tick it under Model.
        </Notice>
      )}
      {revision && !sameJson(model, modelBefore) && (
        <Notice>
          The model has changed, and will be saved as a new version. That scores every level again.
        </Notice>
      )}
      <Tabs label="Preview" value={tab} onChange={setTab} tabs={tabs}>
        {tab === 'changes' && revision && <Changes revision={revision} {...changes} />}
        {tab === 'model' && <ModelDesigner {...{ rows, model }} isNew={!revision} onChange={onModelChange} />}
        {tab === 'rows' && (
          <FirstRows
            columns={sheet.columns}
            rows={rows.slice(0, PREVIEW_ROWS).map((cells) => cells.map(([, text]) => text))}
            roleOf={roleOf}
          />
        )}
      </Tabs>
    </>
  )
}
