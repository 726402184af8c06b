import { useMemo, useState } from 'react'
import type { Playtest } from '#core/playtest/playtest'
import { count } from '#core/text'
import { FIELDS, type Field, type Suspect } from '#imports/playtest/fields'
import type { PlaytestOptions } from '#imports/playtest/import'
import { addGame, freeGameId } from '#project/edits/games'
import { addPlaytests } from '#project/edits/playtests'
import { matchPlaytest } from '#project/observed'
import { likeliestGame } from '#project/playtest-game'
import { playtests } from '#project/playtests'
import { usedGames } from '#project/used-games'
import { tasksOf } from '#workers/pool'
import { usePageCatalogue } from '../../catalogue/context'
import { Button } from '../../kit/Button'
import { Checkbox } from '../../kit/Choice'
import { Dialog } from '../../kit/Dialog'
import { Select, TextField } from '../../kit/Field'
import { formatNumber } from '../../kit/format'
import { Section, Spacer } from '../../kit/Layout'
import { Notice, ProblemList } from '../../kit/Notice'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { useProject } from '../../store/project'
import { listedItems } from '../../store/standings'
import { editWithUndo } from '../../store/undoable'
import { DestinationField, useDestination } from '../import/destination'
import { FirstRows } from '../import/sheets/FirstRows'
import { ColumnSelect, ReadingFields } from '../import/sheets/ReadingFields'
import sheetStyles from '../import/sheets/sheets.module.css'
import { gameNameFor, ReadingProgress, SourceDialog } from '../import/sheets/SourceDialog'
import { useReading } from '../import/sheets/useReading'
import { DataReport } from './DataReport'

const SOURCE = {
  title: 'Import playtest results',
  description: 'A row for each attempt, for each player and level, or for each level.',
  label: 'Choose or drop an export',
  example: 'player\tlevel\toutcome\tseconds\np1\t1-1\twin\t42\np1\t1-2\tloss\t65',
}
/** The other fields show only where they are used, or on request. */
const COMMON_FIELDS: readonly Field[] = ['level', 'player', 'outcome', 'attempts', 'wins', 'time']

interface PlaytestDialogProps {
  onClose: () => void
  files?: File[]
  /** The game on screen, which is preferred if its items match. */
  gameId?: string
}

export default function PlaytestDialog({ onClose, files, gameId: preferred }: PlaytestDialogProps) {
  const project = useProject()
  const starter = usePageCatalogue().views.find((view) => view.fromResults)
  const [chosenGame, setChosenGame] = useState<string>()
  const [name, setName] = useState<string>()
  const [simulated, setSimulated] = useState(false)
  const [allFields, setAllFields] = useState(false)
  const reading = useReading(
    files?.[0],
    (file, options: PlaytestOptions) => (task) => tasksOf('playtests').run('read', { file, options }, task),
  )
  const { file, choose, options, setOptions, value: read } = reading
  const playtest = read?.playtest.ok ? read.playtest.value : undefined
  const likeliest = useMemo(
    () => playtest && likeliestGame(project, playtest, preferred),
    [project, playtest, preferred],
  )
  const games = usedGames(project, preferred)
  const gameId = chosenGame ?? likeliest ?? (starter ? '' : (games[0]?.id ?? ''))
  const destination = useDestination(gameId !== '')
  if (!file || !read) return <SourceDialog {...{ ...SOURCE, reading, onClose }} />

  const gameName = project.games.get(gameId)?.name ?? name ?? gameNameFor(file)
  const earlier = playtests.get(project, gameId)
  const { exclude = [] } = options
  const mapping = { ...read.mapping, ...options.mapping }

  function remap(field: Field, header: string): void {
    const others = Object.entries(mapping).map(
      ([id, column]) => [id, column === header ? '' : column] as const,
    )
    setOptions({ ...options, mapping: { ...Object.fromEntries(others), [field]: header } })
  }
  function toggle(kind: string): void {
    const rest = exclude.filter((other) => other !== kind)
    setOptions({ ...options, exclude: rest.length < exclude.length ? rest : [...rest, kind as Suspect] })
  }
  async function confirm(results: Playtest): Promise<void> {
    const id = gameId || freeGameId(destination.project, gameName)
    onClose()
    const model = gameId ? undefined : await starter?.fromResults?.blankModel()
    await destination.open(gameName.trim())
    editWithUndo(
      SOURCE.title,
      (draft) => {
        if (starter && model) addGame(draft, { id, type: starter.game.id, name: gameName.trim(), model })
        addPlaytests(draft, id, [simulated ? { ...results, simulated } : results])
      },
      `Imported results for ${count(results.levels.length, 'level')}`,
      { restorePoint: true },
    )
    navigate(paths.playtests(id))
  }

  const footer = (
    <>
      <Button variant="ghost" onClick={() => choose()}>
        Choose another file
      </Button>
      <Spacer />
      {!gameId && <DestinationField destination={destination} />}
      <Checkbox label="The players are simulated" checked={simulated} onChange={setSimulated} />
      <Button onClick={onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={!playtest || reading.running || !gameName.trim()}
        onClick={() => playtest && void confirm(playtest)}
      >
        Import results
      </Button>
    </>
  )
  return (
    <Dialog
      title={SOURCE.title}
      description={playtest ? `${file.name}: ${sizeOf(playtest)}` : file.name}
      size="xl"
      {...{ footer, onClose }}
    >
      <ReadingProgress reading={reading} />
      <div className={sheetStyles.fields}>
        <Select
          label="Results for"
          value={gameId}
          options={[
            ...(starter ? [{ value: '', label: 'A new game' }] : []),
            ...games.map((game) => ({ value: game.id, label: game.name })),
          ]}
          onChange={setChosenGame}
        />
        {!gameId && <TextField label="Name of the game" maxLength={60} value={gameName} onChange={setName} />}
        <ReadingFields sheet={read} options={options} onChange={setOptions} />
      </div>
      {earlier && <Notice>These replace the game’s results from {earlier.source}.</Notice>}
      <Section
        title="Columns"
        actions={
          <Button size="sm" variant="ghost" aria-pressed={allFields} onClick={() => setAllFields(!allFields)}>
            More fields
          </Button>
        }
      >
        <div className={sheetStyles.fields}>
          {FIELDS.filter(({ id }) => allFields || COMMON_FIELDS.includes(id) || read.mapping[id]).map(
            ({ id, label, definition }) => (
              <ColumnSelect
                key={id}
                label={label}
                title={definition}
                columns={read.columns}
                value={mapping[id]}
                onChange={(header) => remap(id, header)}
              />
            ),
          )}
        </div>
        <FirstRows
          columns={read.columns}
          rows={read.firstRows}
          roleOf={(header) => FIELDS.find(({ id }) => mapping[id] === header)?.label}
        />
      </Section>
      {!read.playtest.ok && <ProblemList problems={read.playtest.problems} />}
      {playtest && (
        <Section title="Checks">
          <DataReport
            observed={matchPlaytest(project, gameId, playtest)}
            hasItems={listedItems(project, gameId).length > 0}
            exclusion={{ kinds: exclude, toggle }}
          />
        </Section>
      )}
    </Dialog>
  )
}

function sizeOf({ rows, players, levels }: Playtest): string {
  const who = players === undefined ? '' : `, ${formatNumber(players)} players`
  return `${count(rows, 'row')}${who}, ${count(levels.length, 'level')}`
}
