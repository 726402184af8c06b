import { useMemo, useState } from 'react'
import { count, list } from '#core/text'
import { sentenceText } from '#imports/reading'
import { quoted } from '#imports/sheet/columns'
import { ReadingView, type Corrections } from '#ui/features/import/sheets/ReadingView'
import { Stack } from '#ui/kit/Layout'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { Tabs } from '#ui/kit/Tabs'
import { rowsOf } from '../engine/columns'
import type { TableModel } from '../engine/model'
import { ratesAlike } from '../engine/model-edits'
import type { HeldGame } from '../engine/preview'
import type { LevelSheet } from '../engine/read'
import { sampleResults } from '../engine/row-sentences'
import { getsTrack, MAX_FIRST_TRACK, sourceEntries } from '../engine/track-places'
import { Changes, type UpdateOptions } from './Changes'
import { ModelDesigner } from './ModelDesigner'

interface SheetPreviewProps {
  sheet: LevelSheet
  /** The sheet's model, with the designer's edits. */
  model: TableModel
  /** The game whose levels the sheet updates. */
  game?: HeldGame
  options: UpdateOptions
  corrections: Corrections
  onOptions: (options: UpdateOptions) => void
  onModelChange: (model: TableModel) => void
}

export function SheetPreview({
  sheet,
  model,
  game,
  options,
  onOptions,
  onModelChange,
  corrections,
}: SheetPreviewProps) {
  const { lostColumns, levels } = sheet
  const warnings = sheet.reading.sentences
    .filter(({ warning }) => warning)
    .map((sentence) => ({ cause: sentenceText(sentence).replace(/\.$/, '') }))
  const tabs = [
    ...(game ? [{ value: 'changes', label: 'Changes' }] : []),
    { value: 'reading', label: 'Reading' },
    { value: 'model', label: 'Weights and tiers' },
  ]
  const [chosen, setTab] = useState(tabs[0]!.value)
  const tab = tabs.some(({ value }) => value === chosen) ? chosen : 'reading'
  const rows = useMemo(() => rowsOf(sheet), [sheet])
  const { identity } = model
  const getsNoTrack = useMemo(
    () => !game && !getsTrack(sourceEntries(levels, { identity })),
    [game, levels, identity],
  )
  const reading = useMemo(
    () => ({ ...sheet.reading, samples: sampleResults(sheet.reading.samples, sheet.levels, model) }),
    [sheet, model],
  )
  return (
    <>
      <ProblemList title="Some rows are left out" problems={sheet.faults} limit={4} />
      <ProblemList tone="warning" problems={sheet.notes} limit={4} />
      {lostColumns.length > 0 && (
        <Notice tone="warning">
          The sheet lacks {list(lostColumns.map(quoted))}, so the model does without.
        </Notice>
      )}
      {game && !ratesAlike(model, game.model) && (
        <Notice>
          The model has changed, and will be saved as a new version. That scores every level again.
        </Notice>
      )}
      {getsNoTrack && (
        <Notice>
          This sheet gets no track. That takes at most {count(MAX_FIRST_TRACK.plain, 'level')}, or{' '}
          {count(MAX_FIRST_TRACK.inWorlds, 'level')} with a column of worlds.
        </Notice>
      )}
      <Tabs label="Preview" value={tab} onChange={setTab} tabs={tabs}>
        {tab === 'changes' && game && (
          <Stack>
            <ProblemList tone="warning" title="Check these under Reading" problems={warnings} limit={3} />
            <Changes {...{ game, levels, model, options, onOptions }} />
          </Stack>
        )}
        {tab === 'reading' && <ReadingView {...{ reading, corrections }} />}
        {tab === 'model' && <ModelDesigner {...{ rows, model }} onChange={onModelChange} />}
      </Tabs>
    </>
  )
}
