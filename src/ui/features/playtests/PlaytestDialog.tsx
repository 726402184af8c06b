import { useMemo, useState } from 'react'
import type { Playtest } from '#core/playtest/playtest'
import { count } from '#core/text'
import type { RawPlaytests } from '#imports/playtest/sums'
import type { Recipe } from '#imports/recipe'
import { addGame, freeGameId } from '#project/edits/games'
import { addPlaytests } from '#project/edits/playtests'
import { keepRecipe } from '#project/edits/recipes'
import { matchPlaytest } from '#project/observed'
import { likeliestGame } from '#project/playtest-game'
import { playtestsOf } from '#project/playtests'
import { recipeFor, recipesIn } from '#project/recipes'
import { usedGames } from '#project/used-games'
import { tasksOf } from '#workers/pool'
import { usePageCatalogue } from '../../catalogue/context'
import type { SourceProps } from '../../catalogue/view'
import { Button } from '../../kit/Button'
import { Checkbox } from '../../kit/Choice'
import { Dialog } from '../../kit/Dialog'
import { Select, TextField } from '../../kit/Field'
import { Spacer } from '../../kit/Layout'
import { ProblemList } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { useLastGame } from '../../store/lastGame'
import { useProject } from '../../store/project'
import { listedItems } from '../../store/standings'
import { editWithUndo } from '../../store/undoable'
import { useTask } from '../../store/useTask'
import { DestinationField, useDestination } from '../import/destination'
import { ReadingView } from '../import/sheets/ReadingView'
import sheetStyles from '../import/sheets/sheets.module.css'
import { gameNameFor, SourceDialog } from '../import/sheets/SourceDialog'
import { useFileImport } from '../import/sheets/useFileImport'
import { MatchReport } from './MatchReport'

const SOURCE = {
  title: 'Import playtest results',
  description: 'A log of events or attempts, totals for each level, or a table of players and levels.',
  label: 'Choose or drop an export',
  example: 'player\tlevel\toutcome\tseconds\np1\t1-1\twin\t42\np1\t1-2\tloss\t65',
}

interface PlaytestDialogProps extends SourceProps {
  /** The game that the results are likely for. Without it, that is the one last on screen. */
  gameId?: string
}

export default function PlaytestDialog({ onClose, onImported, files, gameId: given }: PlaytestDialogProps) {
  const project = useProject()
  const onScreen = useLastGame((last) => given ?? last)
  const starter = usePageCatalogue().views.find((view) => view.fromResults)
  const [chosen, setChosenGame] = useState<string>()
  const chosenGame = chosen && !project.games.has(chosen) ? '' : chosen
  const [name, setName] = useState<string>()
  const [simulated, setSimulated] = useState(false)
  const fit = useTask<Playtest[]>()
  const source = useFileImport(
    files?.[0],
    recipesIn(project, chosenGame ?? onScreen),
    (file, request) => async (task) => {
      const read = (kept = request.kept) =>
        tasksOf('playtests').run('read', { file, request: { ...request, kept } }, task)
      const first = await read()
      if (chosenGame !== undefined || !request.kept?.length || !first.ok || !first.value.result.ok)
        return first
      // Two games' logs can have the same columns in other units, and only a reading tells whose this is.
      const { reading, result } = first.value
      const itsOwn = recipesIn(
        project,
        likeliestGame(project, result.value[0].playtest, onScreen) ?? onScreen,
      )
      return recipeFor(reading.recipe, itsOwn) === recipeFor(reading.recipe, request.kept)
        ? first
        : read(itsOwn)
    },
    [chosenGame],
  )
  const { file, value: imported } = source
  const raw = imported?.result.ok ? imported.result.value : undefined
  const playtest = raw?.[0].playtest
  const likeliest = useMemo(
    () => playtest && likeliestGame(project, playtest, onScreen),
    [project, playtest, onScreen],
  )
  const games = usedGames(project, onScreen)
  const gameId = chosenGame ?? likeliest ?? (starter ? '' : (games[0]?.id ?? ''))
  const destination = useDestination(gameId !== '')
  if (!file || !imported) return <SourceDialog {...{ ...SOURCE, reading: source, onClose }} />

  const gameName = project.games.get(gameId)?.name ?? name ?? gameNameFor(file)
  const earlier = playtestsOf(project, gameId).length

  async function confirm(results: RawPlaytests, recipe: Recipe): Promise<void> {
    const fair = await fit.start((task) => tasksOf('playtests').run('adjust', results, task))
    if (!fair) return
    const id = gameId || freeGameId(destination.project, gameName)
    const parts = fair.length > 1 ? `, and ${count(fair.length - 1, 'part')} to compare` : ''
    onClose()
    const model = gameId ? undefined : await starter?.fromResults?.blankModel()
    await destination.open(gameName.trim())
    editWithUndo(
      SOURCE.title,
      (draft) => {
        if (starter && model) addGame(draft, { id, type: starter.game.id, name: gameName.trim(), model })
        addPlaytests(draft, id, simulated ? fair.map((each) => ({ ...each, simulated })) : fair)
        keepRecipe(draft, id, recipe)
      },
      `Imported results for ${count(results[0].playtest.levels.length, 'level')}${parts}`,
      { restorePoint: true },
    )
    navigate(paths.playtests(id))
    onImported?.()
  }

  const isBusy = source.running || fit.running
  const footer = (
    <>
      <Button variant="ghost" disabled={fit.running} onClick={() => source.choose()}>
        Choose another file
      </Button>
      <Spacer />
      {!gameId && <DestinationField destination={destination} />}
      <Checkbox label="The players are simulated" checked={simulated} onChange={setSimulated} />
      <Button onClick={onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={!raw || isBusy || source.problems.length > 0 || !gameName.trim()}
        onClick={() => raw && void confirm(raw, imported.reading.recipe)}
      >
        Import results
      </Button>
    </>
  )
  const problems = [
    ...source.problems,
    ...(imported.result.ok ? [] : imported.result.problems),
    ...(fit.error ? [{ cause: fit.error }] : []),
  ]
  return (
    <Dialog
      title={SOURCE.title}
      description={playtest ? `${file.name}: ${sizeOf(playtest)}` : file.name}
      size="wide"
      {...{ footer, onClose }}
    >
      {fit.running && (
        <Progress label="Allowing for the players’ skill" {...fit.progress} onCancel={fit.cancel} />
      )}
      <div className={sheetStyles.destination}>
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
        {playtest && gameId && (
          <MatchReport
            observed={matchPlaytest(project, gameId, playtest)}
            hasItems={listedItems(project, gameId).length > 0}
            earlier={earlier}
          />
        )}
      </div>
      <ProblemList problems={problems} />
      <div inert={fit.running}>
        <ReadingView reading={imported.reading} corrections={source} />
      </div>
    </Dialog>
  )
}

function sizeOf({ rows, players, levels }: Playtest): string {
  const who = players === undefined ? '' : `, ${count(players, 'player')}`
  return `${count(rows, 'row')}${who}, ${count(levels.length, 'level')}`
}
