import { useMemo, useState } from 'react'
import { fail, ok, type Result } from '#core/result'
import { parseWith } from '#core/schema'
import { count } from '#core/text'
import { withIdsFromNames } from '#core/tier-edits'
import { addGame, freeGameId } from '#project/edits/games'
import { gamesOf, type Project } from '#project/project'
import { recipesIn } from '#project/recipes'
import type { SourceProps } from '#ui/catalogue/view'
import { DestinationField, useDestination } from '#ui/features/import/destination'
import sheetStyles from '#ui/features/import/sheets/sheets.module.css'
import { gameNameFor, SourceDialog } from '#ui/features/import/sheets/SourceDialog'
import { useFileImport } from '#ui/features/import/sheets/useFileImport'
import { Button } from '#ui/kit/Button'
import { ChartSubject } from '#ui/kit/charts/ChartSubject'
import { Dialog } from '#ui/kit/Dialog'
import { Select, TextField } from '#ui/kit/Field'
import { Spacer } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { paths } from '#ui/routing/paths'
import { navigate } from '#ui/routing/router'
import { useLastGame } from '#ui/store/lastGame'
import { useProject } from '#ui/store/project'
import { editWithUndo } from '#ui/store/undoable'
import { tasksOf } from '#workers/pool'
import { rowsOf } from '../engine/columns'
import { tableModelSchema, type TableModel } from '../engine/model'
import { withEdits, type ModelEdits } from '../engine/model-edits'
import { TABLE } from '../game'
import { importSheet } from '../project/edits'
import { heldGame } from '../project/held-games'
import type { UpdateOptions } from './Changes'
import { SheetPreview } from './SheetPreview'

interface SheetDialogProps extends SourceProps {
  /** The game that the sheet is for. Without it, that is guessed, starting from the game on screen. */
  gameId?: string
}

const SOURCE = {
  title: 'Import a spreadsheet of levels',
  description: 'A row for each level, and a column for each thing that you count.',
  label: 'Choose or drop a sheet',
  example: 'id\tname\tenemies\ttime limit\n1-1\tMeadow\t3\t240\n1-2\tCaves\t8\t180',
}

function startingPoint(project: Project, shown?: string) {
  const games = gamesOf(project)
    .filter(({ type }) => type === TABLE)
    .sort((a, b) => Number(b.id === shown) - Number(a.id === shown))
    .map(({ id }) => heldGame(project, id))
  return { games, kept: recipesIn(project, shown) }
}

export default function SheetDialog({ onClose, onImported, files, gameId }: SheetDialogProps) {
  const project = useProject()
  const shown = useLastGame((last) => gameId ?? last)
  const { games, kept } = useMemo(() => startingPoint(project, shown), [project, shown])
  const [chosen, setInto] = useState(gameId)
  const into = chosen && !project.games.has(chosen) ? '' : chosen
  const [name, setName] = useState<string>()
  const [options, setOptions] = useState<UpdateOptions>({})
  const [edits, setEdits] = useState<ModelEdits & { file: File; into: string }>()
  const reading = useFileImport(
    files?.[0],
    kept,
    (file, request) => async (task) => {
      const read = await tasksOf('table').run('preview', { file, request: { ...request, games, into } }, task)
      return read.ok ? ok({ ...read.value, reading: read.value.sheet.reading }) : read
    },
    [into, games],
  )
  const { file, choose, value: preview } = reading
  const destination = useDestination(Boolean(preview?.into))
  const ownEdits = edits?.file === file && edits?.into === preview?.into ? edits : undefined
  const model = useMemo(
    () =>
      preview &&
      (ownEdits ? withEdits(preview.sheet.model, ownEdits, rowsOf(preview.sheet)) : preview.sheet.model),
    [preview, ownEdits],
  )
  if (!file || !preview || !model) return <SourceDialog {...{ ...SOURCE, reading, onClose }} />

  const { sheet } = preview
  const game = games.find(({ id }) => id === preview.into)
  const isUpdate = Boolean(game?.levels.length)
  const gameName = game?.name ?? name ?? gameNameFor(file)
  const checked: Result<TableModel> =
    model.metrics.length > 0
      ? parseWith(tableModelSchema, model)
      : fail({ cause: 'No column is a metric', fix: 'Choose at least one column of numbers in the reading.' })

  const edit = (edited: TableModel) => {
    const movesBound = edited.tiers.some(({ min }, at) => min !== model.tiers[at]?.min)
    const boundsFollow = (ownEdits?.boundsFollow ?? !isUpdate) && !movesBound
    setEdits({ file, into: preview.into, proposed: sheet.model, edited, boundsFollow })
  }

  const confirm = async () => {
    const id = game?.id ?? freeGameId(destination.project, gameName)
    const final = isUpdate ? model : { ...model, tiers: withIdsFromNames(model.tiers) }
    onClose()
    await destination.open(gameName.trim())
    editWithUndo(
      'Import a sheet',
      (draft) => {
        if (!game) addGame(draft, { id, type: TABLE, name: gameName.trim(), model: final })
        importSheet(draft, id, {
          levels: sheet.levels,
          model: final,
          recipe: sheet.reading.recipe,
          ...options,
        })
      },
      isUpdate ? `Updated ${gameName}` : `Imported ${count(sheet.levels.length, 'level')} into ${gameName}`,
      { restorePoint: true },
    )
    navigate(paths.library(id))
    onImported?.()
  }

  const problems = [
    ...reading.problems,
    ...(checked.ok ? [] : checked.problems.slice(0, 1).map(({ cause, fix }) => ({ cause, fix }))),
  ]
  const ready = problems.length === 0 && !reading.running && sheet.levels.length > 0 && gameName.trim() !== ''
  const footer = (
    <>
      <Button variant="ghost" onClick={() => choose()}>
        Choose another sheet
      </Button>
      <Spacer />
      {!game && <DestinationField destination={destination} />}
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!ready} onClick={() => void confirm()}>
        {isUpdate ? 'Update the game' : `Import ${count(sheet.levels.length, 'level')}`}
      </Button>
    </>
  )
  return (
    <Dialog title={SOURCE.title} description={file.name} size="wide" {...{ footer, onClose }}>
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
      </div>
      <ProblemList problems={problems} />
      <ChartSubject names={[game?.name ?? gameName]}>
        <SheetPreview
          {...{ sheet, model, options }}
          game={isUpdate ? game : undefined}
          corrections={reading}
          onOptions={setOptions}
          onModelChange={edit}
        />
      </ChartSubject>
    </Dialog>
  )
}
