import { Trash2, Users } from 'lucide-react'
import { useMemo } from 'react'
import type { Playtest } from '#core/playtest/playtest'
import type { Track } from '#core/track'
import { renamePlaytest } from '#project/edits/playtests'
import { rampIn } from '#project/findings'
import { observedIn } from '#project/observed'
import { playtestInUse, playtestName, playtests, playtestsOf } from '#project/playtests'
import { gamesOf, tracksOf } from '#project/project'
import { targetsOf } from '#project/target-curves'
import { CurveChart } from '../../components/curve/CurveChart'
import { IconButton, LinkButton } from '../../kit/Button'
import { Select, TextField } from '../../kit/Field'
import { formatNumber } from '../../kit/format'
import { Panel, Split } from '../../kit/Layout'
import { EmptyState } from '../../kit/Notice'
import { Facts } from '../../kit/Stat'
import { paths } from '../../routing/paths'
import { useQueryParam } from '../../routing/router'
import { edit, useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { listedItems } from '../../store/standings'
import { editWithUndo } from '../../store/undoable'
import { DataReport } from './DataReport'
import { Highlights } from './Highlights'
import { LevelChart } from './LevelChart'
import { NextImport } from './NextImport'
import { resultRows } from './results'
import { ResultsTable } from './ResultsTable'
import { useBasis } from './useBasis'
import { useObservedSeries } from './useObservedSeries'

export function ResultsView({ gameId }: { gameId: string }) {
  const project = useProject()
  const [basis] = useBasis()
  const observed = observedIn(project, gameId, basis)
  const rows = useMemo(
    () => (observed ? resultRows(project, gameId, observed) : []),
    [project, gameId, observed],
  )
  if (!observed) {
    const played = gamesOf(project).find(({ id }) => playtestInUse(project, id))
    const actions = (
      <>
        <NextImport gameId={gameId} />
        {played && played.id !== gameId && (
          <LinkButton href={paths.playtests(played.id)}>See those of {played.name}</LinkButton>
        )}
      </>
    )
    return (
      <EmptyState icon={Users} title="No results for this game yet" actions={actions}>
        Import an analytics export or a sheet from a playtest, with a row for each attempt, for each player
        and level, or for each level.
      </EmptyState>
    )
  }

  const tracks = tracksOf(project, gameId).filter(({ slots }) =>
    slots.some(({ itemId = '' }) => observed.byItem.has(itemId)),
  )
  const inspector = (
    <>
      <Highlights rows={rows} />
      <Source gameId={gameId} inUse={observed.playtest} />
    </>
  )
  return (
    <>
      <Split inspector={inspector} inspectorWidth={300}>
        <LevelChart observed={observed} height={tracks.length > 0 ? 240 : 320} />
        {tracks.length > 0 && <Curve tracks={tracks} />}
      </Split>
      <Panel title="Checks">
        <DataReport observed={observed} hasItems={listedItems(project, gameId).length > 0} />
      </Panel>
      <ResultsTable rows={rows} gameId={gameId} />
    </>
  )
}

function Source({ gameId, inUse }: { gameId: string; inUse: Playtest }) {
  const { id, label, playtest } = playtestsOf(useProject(), gameId).find((held) => held.playtest === inUse)!
  const { source, part, rows, players, levels } = playtest
  const remove = () =>
    editWithUndo('Remove a playtest', (draft) => playtests.remove(draft, id), `Removed “${label}”`)
  return (
    <Panel
      title="This playtest"
      actions={<IconButton icon={Trash2} size="sm" label="Remove these results" onClick={remove} />}
    >
      <TextField
        key={id}
        label="Name"
        maxLength={80}
        value={playtestName(playtest)}
        onCommit={(name) => edit('Rename a playtest', (draft) => renamePlaytest(draft, id, name))}
      />
      <Facts
        facts={[
          { label: 'File', value: source },
          ...(part === undefined ? [] : [{ label: 'Part', value: part }]),
          { label: 'Rows', value: formatNumber(rows) },
          { label: 'Players', value: formatNumber(players) },
          { label: 'Levels', value: formatNumber(levels.length) },
        ]}
      />
    </Panel>
  )
}

function Curve({ tracks }: { tracks: readonly Track[] }) {
  const project = useProject()
  const ratings = useRatings()
  const [basis] = useBasis()
  const [chosen, choose] = useQueryParam('order')
  const options = tracks.map(({ id, title }) => ({ value: `track:${id}`, label: title }))
  const track = tracks.find(({ id }) => `track:${id}` === chosen) ?? tracks[0]!
  const ramp = useMemo(() => rampIn(project, ratings, track), [project, ratings, track])
  const targets = useMemo(() => targetsOf(project, track), [project, track])
  return (
    <CurveChart
      title="Intended, measured and observed"
      description={`Along “${track.title}”, as it is now.`}
      ramp={ramp}
      series={useObservedSeries(track, basis)}
      targets={targets}
      height={250}
      footer={
        tracks.length > 1 && (
          <Select label="Track" inline value={`track:${track.id}`} options={options} onChange={choose} />
        )
      }
    />
  )
}
