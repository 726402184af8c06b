import { ArrowDown, ArrowUp, BookOpen, Columns3, ListChecks, Merge, Pencil, Pin, Split } from 'lucide-react'
import { useState } from 'react'
import {
  dissolveChapter,
  freeChapterName,
  moveChapter,
  nameChapter,
  startChapter,
} from '#core/ramp/chapter-edits'
import { chapterTitle, hasChapters } from '#core/ramp/chapters'
import type { Ramp } from '#core/ramp/ramp'
import { Button } from '../../../kit/Button'
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '../../../kit/Menu'
import { NameDialog } from '../../../kit/NameDialog'
import { useCommand } from '../../../kit/screenCommands'
import { editSlots } from '../editSlots'
import type { Selection } from '../useSelection'
import { ChaptersDialog } from './ChaptersDialog'
import { PinDialog } from './PinDialog'

const MAX_NAME = 120

/** Makes chapters, and acts on the one that the cursor is in. */
export function ChapterMenu({ ramp, selection }: { ramp: Ramp; selection: Selection }) {
  const { slots } = ramp.track
  const { cursor } = selection
  const [dialog, setDialog] = useState<'start' | 'rename' | 'make' | 'pin'>()
  const close = () => setDialog(undefined)
  const chapter = cursor < 0 ? undefined : ramp.chapters.find(({ end }) => cursor < end)
  const hasSlots = slots.length > 0
  useCommand('Start a chapter at this slot', () => setDialog('start'), { keys: 'c', enabled: cursor >= 0 })
  useCommand('Make chapters from a column', () => setDialog('make'), { enabled: hasSlots })
  useCommand('Pin slots by a column', () => setDialog('pin'), { enabled: hasSlots })

  const renamed = dialog === 'rename' || chapter?.start === cursor ? chapter?.name : undefined
  const nameField = (name: string) => ({
    label: 'Name',
    maxLength: MAX_NAME,
    error:
      name !== renamed && slots.some((slot) => slot.chapter === name)
        ? 'Another chapter has this name'
        : undefined,
  })
  return (
    <>
      <Menu
        trigger={
          <Button size="sm" icon={BookOpen} disabled={!hasSlots}>
            Chapters
          </Button>
        }
      >
        <MenuItem icon={Split} keys="c" disabled={!chapter} onSelect={() => setDialog('start')}>
          Start a chapter at {chapter ? `slot ${cursor + 1}` : 'a slot'}…
        </MenuItem>
        <MenuItem icon={Columns3} onSelect={() => setDialog('make')}>
          Make chapters from a column…
        </MenuItem>
        <MenuItem icon={Pin} onSelect={() => setDialog('pin')}>
          Pin by a column, such as bosses…
        </MenuItem>
        {chapter && hasChapters(ramp.chapters) && (
          <>
            <MenuSeparator />
            <MenuLabel>{chapterTitle(chapter)}</MenuLabel>
            <MenuItem icon={Pencil} onSelect={() => setDialog('rename')}>
              Rename…
            </MenuItem>
            <MenuItem
              icon={ListChecks}
              onSelect={() =>
                selection.selectIds(slots.slice(chapter.start, chapter.end).map(({ id }) => id))
              }
            >
              Select its slots
            </MenuItem>
            <MenuItem
              icon={ArrowUp}
              disabled={chapter.start === 0}
              onSelect={() => editSlots(ramp, 'Move a chapter', moveChapter(slots, chapter, -1))}
            >
              Move earlier
            </MenuItem>
            <MenuItem
              icon={ArrowDown}
              disabled={chapter.end === slots.length}
              onSelect={() => editSlots(ramp, 'Move a chapter', moveChapter(slots, chapter, 1))}
            >
              Move later
            </MenuItem>
            <MenuItem
              icon={Merge}
              disabled={chapter.start === 0 && chapter.name === undefined}
              onSelect={() => editSlots(ramp, 'Remove a chapter', dissolveChapter(slots, chapter))}
            >
              {chapter.start === 0 ? 'Remove, and keep its slots' : 'Join the chapter before'}
            </MenuItem>
          </>
        )}
      </Menu>
      {dialog === 'start' && chapter && (
        <NameDialog
          title={`Start a chapter at slot ${cursor + 1}`}
          verb="Start chapter"
          initial={freeChapterName(slots)}
          field={nameField}
          onName={(name) => editSlots(ramp, 'Start a chapter', startChapter(slots, cursor, name))}
          onClose={close}
        />
      )}
      {dialog === 'rename' && chapter && (
        <NameDialog
          title={`Rename “${chapterTitle(chapter)}”`}
          verb="Rename"
          initial={chapter.name ?? ''}
          field={nameField}
          onName={(name) => editSlots(ramp, 'Rename a chapter', nameChapter(slots, chapter, name))}
          onClose={close}
        />
      )}
      {dialog === 'make' && <ChaptersDialog ramp={ramp} onClose={close} />}
      {dialog === 'pin' && <PinDialog ramp={ramp} onClose={close} />}
    </>
  )
}
