import { useMemo, useState } from 'react'
import { sameJson } from '#core/json'
import { fail, type Result } from '#core/result'
import { parseWith } from '#core/schema'
import { count } from '#core/text'
import { withIdsFromNames } from '#core/tier-edits'
import { addGame, freeGameId } from '#project/edits/games'
import { playtestInUse } from '#project/playtests'
import { gamesOf, itemsOf, rubricFor } from '#project/project'
import { DestinationField, useDestination } from '#ui/features/import/destination'
import { ColumnSelect, ReadingFields } from '#ui/features/import/sheets/ReadingFields'
import sheetStyles from '#ui/features/import/sheets/sheets.module.css'
import { gameNameFor, SourceDialog } from '#ui/features/import/sheets/SourceDialog'
import { useReading } from '#ui/features/import/sheets/useReading'
import { Button } from '#ui/kit/Button'
import { Dialog } from '#ui/kit/Dialog'
import { Select, TextField } from '#ui/kit/Field'
import { Spacer } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { paths } from '#ui/routing/paths'
import { navigate } from '#ui/routing/router'
import { currentProject } from '#ui/store/project'
import { editWithUndo } from '#ui/store/undoable'
import { tasksOf } from '#workers/pool'
import type { LevelSheetOptions } from '../engine/levels'
import { tableModelSchema, type Identity, type ColumnMetric, type TableModel } from '../engine/model'
import type { HeldGame } from '../engine/preview'
import { game as tableGame, TABLE } from '../game'
import { importSheet } from '../project/edits'
import { SheetPreview } from './SheetPreview'

interface SheetDialogProps {
  onClose: () => void
  files?: File[]
  /** The game that the sheet is for. Without it, that is guessed. */
  gameId?: string
}

const SOURCE = {
  title: 'Import a spreadsheet of levels',
  description: 'A row for each level, and a column for each thing that you count.',
  label: 'Choose or drop a sheet',
  example: 'id\tname\tenemies\ttime limit\n1-1\tMeadow\t3\t240\n1-2\tCaves\t8\t180',
}

function heldGames(): (HeldGame & { name: string })[] {
  const project = currentProject()
  return gamesOf(project)
    .filter(({ type }) => type === TABLE)
    .map(({ id, name }) => ({
      id,
      name,
      model: rubricFor(project, tableGame, id).model,
      levels: itemsOf(project, id),
      played: playtestInUse(project, id)?.levels.map(({ level }) => level),
    }))
}

export default function SheetDialog({ onClose, files, gameId }: SheetDialogProps) {
  const [into, setInto] = useState(gameId)
  const [name, setName] = useState<string>()
  const [removeMissing, setRemoveMissing] = useState(false)
  const [edited, setEdited] = useState<{ proposed: ColumnMetric[]; model: TableModel }>()
  const games = useMemo(() => heldGames(), [])
  const reading = useReading(
    files?.[0],
    (file, options: LevelSheetOptions) => (task) =>
      tasksOf('table').run('preview', { file, request: { options, games, into } }, task),
    [into],
  )
  const { file, choose, options, setOptions, value: preview } = reading
  const destination = useDestination(Boolean(preview?.into))
  if (!file || !preview) return <SourceDialog {...{ ...SOURCE, reading, onClose }} />

  const { sheet, revision } = preview
  // Edits to the model outlast any reading that gives the same metrics, such as one with another name column.
  const model = edited && sameJson(edited.proposed, preview.model.metrics) ? edited.model : preview.model
  const game = games.find(({ id }) => id === preview.into)
  const gameName = game?.name ?? name ?? gameNameFor(file)
  const checked: Result<TableModel> =
    model.metrics.length > 0
      ? parseWith(tableModelSchema, model)
      : fail({ cause: 'Tick at least one column of numbers' })
  const identify = (fields: Identity) =>
    setOptions({ ...options, identity: { ...options.identity, ...fields } })

  async function confirm(): Promise<void> {
    const id = game?.id ?? freeGameId(destination.project, gameName)
    const final = revision
      ? model
      : { ...model, identity: sheet.identity, tiers: withIdsFromNames(model.tiers) }
    onClose()
    await destination.open(gameName.trim())
    editWithUndo(
      'Import a sheet',
      (draft) => {
        if (!game) addGame(draft, { id, type: TABLE, name: gameName.trim(), model: final })
        importSheet(draft, id, { levels: sheet.levels, model: final, removeMissing })
      },
      revision ? `Updated ${gameName}` : `Imported ${count(sheet.levels.length, 'level')} into ${gameName}`,
      { restorePoint: true },
    )
    navigate(paths.library(id))
  }

  const ready = checked.ok && !reading.running && sheet.levels.length > 0 && gameName.trim() !== ''
  const footer = (
    <>
      <Button variant="ghost" onClick={() => choose()}>
        Choose another sheet
      </Button>
      <Spacer />
      {!game && <DestinationField destination={destination} />}
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!ready} onClick={() => void confirm()}>
        {revision ? 'Update the game' : `Import ${count(sheet.levels.length, 'level')}`}
      </Button>
    </>
  )
  return (
    <Dialog title={SOURCE.title} description={file.name} size="xl" {...{ footer, onClose }}>
      <div className={sheetStyles.fields}>
        <Select
          label="Import into"
          value={into ?? preview.into}
          options={[
            { value: '', label: 'A new game' },
            ...games.map((held) => ({ value: held.id, label: held.name })),
          ]}
          onChange={setInto}
        />
        {!game && <TextField label="Name of the game" maxLength={60} value={gameName} onChange={setName} />}
        <ColumnSelect
          label="Id column"
          none="Row number"
          columns={sheet.columns}
          value={sheet.identity.id}
          onChange={(id) => identify({ id })}
        />
        <ColumnSelect
          label="Name column"
          columns={sheet.columns}
          value={sheet.identity.name}
          onChange={(header) => identify({ name: header })}
        />
        {(sheet.identity.world !== undefined ||
          options.identity?.world !== undefined ||
          sheet.faults.length > 0) && (
          <ColumnSelect
            label="Ids restart in each"
            columns={sheet.columns}
            value={sheet.identity.world}
            onChange={(world) => identify({ world })}
          />
        )}
        <ReadingFields sheet={sheet} options={options} onChange={setOptions} />
      </div>
      {!checked.ok && <Notice tone="error">{checked.problems[0]?.cause}.</Notice>}
      <SheetPreview
        key={preview.into}
        {...{ preview, model, removeMissing }}
        modelBefore={game?.model ?? model}
        onRemoveMissing={setRemoveMissing}
        onModelChange={(changed) => setEdited({ proposed: preview.model.metrics, model: changed })}
      />
    </Dialog>
  )
}
