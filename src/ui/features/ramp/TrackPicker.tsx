import { Copy, Download, Ellipsis, FileText, Link, Pencil, Plus, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { chained } from '#core/ramp/unlocks'
import type { Track } from '#core/track'
import { copyTargetCurve } from '#project/edits/target-curves'
import { addTrack, changeSlots, freeTrackId, removeTrack, renameTrack } from '#project/edits/tracks'
import { keyOf, rubricIn, tracksOf } from '#project/project'
import { mainTrackOf } from '#project/standing'
import { usedGames } from '#project/used-games'
import { useView } from '../../catalogue/context'
import { Button, IconButton } from '../../kit/Button'
import { Select } from '../../kit/Field'
import { Menu, MenuItem, MenuSeparator } from '../../kit/Menu'
import { NameDialog } from '../../kit/NameDialog'
import { useCommand } from '../../kit/screenCommands'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { currentProject, edit, useProject } from '../../store/project'
import { editWithUndo } from '../../store/undoable'
import { openExport, openReport } from '../export/open'
import styles from './ramp.module.css'

export function startTrack(game: string, title: string, original?: Track): void {
  const id = freeTrackId(currentProject(), game, title)
  edit(`Add the track “${title}”`, (draft) => {
    addTrack(draft, { game, id, title, slots: original?.slots ?? [] })
    if (original) copyTargetCurve(draft, original, id)
  })
  navigate(paths.ramp(game, id))
}

export function TrackPicker({ gameId, track }: { gameId: string; track?: Track }) {
  const project = useProject()
  const games = usedGames(project, gameId).map(({ id, name }) => ({ value: id, label: name }))
  const tracks = tracksOf(project, gameId).map(({ id, title }) => ({
    value: id,
    label: id === mainTrackOf(project, gameId)?.id && !/main/i.test(title) ? `${title} (main)` : title,
  }))
  return (
    <>
      <Select
        label="Game"
        hideLabel
        className={styles.picker}
        value={gameId}
        options={games}
        onChange={(id) => navigate(paths.ramp(id))}
      />
      {track && (
        <Select
          label="Track"
          hideLabel
          className={styles.picker}
          value={track.id}
          options={tracks}
          onChange={(id) => navigate(paths.ramp(gameId, id))}
        />
      )}
    </>
  )
}

export function TrackMenu({ track }: { track: Track }) {
  const [naming, setNaming] = useState<'new' | 'rename'>()
  const { game, title } = track
  const key = keyOf(game, track.id)
  const view = useView(useProject((project) => rubricIn(project, game).game.id))

  function remove(): void {
    navigate(paths.ramp(game))
    editWithUndo(`Delete the track “${title}”`, (draft) => removeTrack(draft, key), `Deleted “${title}”`)
  }
  function name(typed: string): void {
    if (naming === 'new') startTrack(game, typed)
    else edit('Rename a track', (draft) => renameTrack(draft, key, typed))
  }
  const chain = () =>
    editWithUndo(
      'Chain the unlocks',
      (draft) => changeSlots(draft, key, (slots) => chained(slots)),
      'Each slot now unlocks after the one before it',
    )
  useCommand('Export the track', () => openExport(track))
  useCommand('Report on this game', () => openReport(game))
  useCommand('New track', () => setNaming('new'))
  useCommand('Rename the track', () => setNaming('rename'), { keys: 'F2' })
  useCommand('Unlock the slots in order', chain)

  return (
    <>
      {view?.trackActions?.map(({ label, icon, run }) => (
        <Button key={label} icon={icon} onClick={() => run(track)}>
          {label}
        </Button>
      ))}
      <Button icon={Download} onClick={() => openExport(track)}>
        Export
      </Button>
      <Menu trigger={<IconButton icon={Ellipsis} variant="secondary" label="Track actions" />}>
        <MenuItem icon={Plus} onSelect={() => setNaming('new')}>
          New track…
        </MenuItem>
        <MenuItem icon={Pencil} onSelect={() => setNaming('rename')}>
          Rename…
        </MenuItem>
        <MenuItem icon={Copy} onSelect={() => startTrack(game, `${title} (copy)`, track)}>
          Duplicate
        </MenuItem>
        <MenuItem icon={Link} onSelect={chain}>
          Unlock the slots in order
        </MenuItem>
        <MenuItem icon={FileText} onSelect={() => openReport(game)}>
          Report…
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onSelect={remove}>
          Delete track
        </MenuItem>
      </Menu>
      {naming && (
        <NameDialog
          {...(naming === 'new'
            ? { title: 'New track', verb: 'Add track', initial: '' }
            : { title: 'Rename track', verb: 'Rename', initial: title })}
          field={() => ({ label: 'Title' })}
          onName={name}
          onClose={() => setNaming(undefined)}
        />
      )}
    </>
  )
}
