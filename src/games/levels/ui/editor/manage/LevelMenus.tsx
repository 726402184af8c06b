import {
  ChartPie,
  ChevronDown,
  Copy,
  Ellipsis,
  ListPlus,
  Plus,
  RouteOff,
  Scaling,
  TextCursorInput,
  Trash2,
} from 'lucide-react'
import { useState } from 'react'
import { isPromotable } from '#core/promotion'
import { MAIN_TRACK, type Track } from '#core/track'
import type { Edit } from '#project/edit'
import { removeItems } from '#project/edits/items'
import { addToTrack, addTrack } from '#project/edits/tracks'
import { itemKey, keyOf, tracksOf } from '#project/project'
import { Button, LinkButton } from '#ui/kit/Button'
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '#ui/kit/Menu'
import { useCommand } from '#ui/kit/screenCommands'
import { paths } from '#ui/routing/paths'
import { navigate } from '#ui/routing/router'
import { currentProject, edit, useProject } from '#ui/store/project'
import { afterPromotion } from '#ui/store/promotion'
import { editWithUndo } from '#ui/store/undoable'
import { LEVELS } from '../../../game'
import { duplicateLevel, freeLevelId, setBestKnownSolution } from '../../../project/edits'
import { editorPath } from '../../paths'
import type { OpenLevel } from '../useOpenLevel'
import NewLevelDialog from './NewLevelDialog'
import { RenameDialog } from './RenameDialog'
import { ResizeDialog } from './ResizeDialog'

export function LevelMenus({ level }: { level: OpenLevel }) {
  const { item, scene, change } = level
  const [dialog, open] = useState<'new' | 'rename' | 'resize'>()
  const close = () => open(undefined)

  function duplicate() {
    const name = `${item.name} copy`
    const id = freeLevelId(currentProject(), name)
    edit(`Duplicate “${item.name}”`, (draft) => duplicateLevel(draft, item.id, id, name))
    navigate(editorPath(id))
  }

  function remove() {
    navigate(editorPath())
    editWithUndo(
      `Delete “${item.name}”`,
      (draft) => removeItems(draft, [itemKey(item)]),
      `Deleted “${item.name}”`,
    )
  }

  useCommand('Rename the level', () => open('rename'), { keys: 'F2' })
  useCommand('Duplicate the level', duplicate, { keys: 'mod+d' })
  return (
    <>
      <LinkButton href={paths.item(item)} icon={ChartPie}>
        Details
      </LinkButton>
      <TrackMenu level={level} />
      <Menu trigger={<Button icon={Ellipsis} aria-label="Level actions" />}>
        <MenuItem icon={Plus} onSelect={() => open('new')}>
          New level
        </MenuItem>
        <MenuItem icon={Copy} keys="mod+d" onSelect={duplicate}>
          Duplicate
        </MenuItem>
        <MenuItem icon={TextCursorInput} keys="F2" onSelect={() => open('rename')}>
          Rename
        </MenuItem>
        <MenuItem icon={Scaling} onSelect={() => open('resize')}>
          Resize
        </MenuItem>
        {scene.pack.level.bestKnownSolution && (
          <MenuItem
            icon={RouteOff}
            onSelect={() =>
              edit('Forget the kept run', (draft) => setBestKnownSolution(draft, item.id, undefined))
            }
          >
            Forget the kept run
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem danger icon={Trash2} onSelect={remove}>
          Delete
        </MenuItem>
      </Menu>
      {dialog === 'new' && <NewLevelDialog onClose={close} />}
      {dialog === 'rename' && <RenameDialog item={item} onClose={close} />}
      {dialog === 'resize' && <ResizeDialog pack={scene.pack} change={change} onClose={close} />}
    </>
  )
}

const FIRST_TRACK = { game: LEVELS, id: MAIN_TRACK, title: 'Main track', slots: [] }

function TrackMenu({ level: { item, rating, rubric } }: { level: OpenLevel }) {
  const tracks = tracksOf({ tracks: useProject((project) => project.tracks) }, LEVELS)
  const admitted = item.class !== 'generated' || isPromotable(item.class, rating, rubric)

  function append({ id, title }: Pick<Track, 'id' | 'title'>) {
    const change: Edit = (draft) => {
      if (tracks.length === 0) addTrack(draft, FIRST_TRACK)
      addToTrack(draft, keyOf(LEVELS, id), [item.id])
    }
    afterPromotion(change, (refused) => {
      if (refused.size === 0) editWithUndo(`Add to “${title}”`, change, `Added “${item.name}” to “${title}”`)
    })
  }

  return (
    <Menu
      trigger={
        <Button icon={ListPlus}>
          Add to track <ChevronDown />
        </Button>
      }
    >
      {!admitted && <MenuLabel>A generated level must pass promotion first</MenuLabel>}
      {(tracks.length > 0 ? tracks : [FIRST_TRACK]).map((track) => {
        const slot = track.slots.findIndex(({ itemId }) => itemId === item.id)
        return (
          <MenuItem key={track.id} disabled={slot >= 0 || !admitted} onSelect={() => append(track)}>
            {track.title}
            {slot >= 0 && ` (already in slot ${slot + 1})`}
          </MenuItem>
        )
      })}
    </Menu>
  )
}
