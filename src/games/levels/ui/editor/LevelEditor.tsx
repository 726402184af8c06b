import { Gamepad2, Pencil } from 'lucide-react'
import { useState } from 'react'
import type { Item } from '#core/item'
import { capitalise } from '#core/text'
import { Badge } from '#ui/kit/Badge'
import { Segmented } from '#ui/kit/Choice'
import { frame } from '#ui/kit/editorFrame'
import { Page } from '#ui/kit/Page'
import { useCommand } from '#ui/kit/screenCommands'
import { toast } from '#ui/kit/toast'
import { useQueryParam } from '#ui/routing/router'
import type { Scene } from '../../engine/drawing/scene'
import { game } from '../../game'
import { editorPath } from '../paths'
import { DrawMode } from './draw/DrawMode'
import { useConsequences } from './inspect/useConsequences'
import { LevelMenus } from './manage/LevelMenus'
import { PlayMode } from './play/PlayMode'
import { useEditorSettings } from './useEditorSettings'
import { useOpenLevel } from './useOpenLevel'

export const PARENT = { label: 'Level editor', href: editorPath() }

export function LevelEditor({ item, scene }: { item: Item; scene: Scene }) {
  const level = useOpenLevel(item, scene)
  const settings = useEditorSettings(scene.pack)
  const consequences = useConsequences(item, level.rating)
  const [mode, setMode] = useQueryParam('mode', 'draw')
  // A board that the user has switched to takes the keyboard; one that merely opened leaves focus to the shell.
  const [switched, setSwitched] = useState(false)
  const opening = mode === 'play' ? scene.opening : undefined

  function switchTo(next: string) {
    if (next === 'play' && !scene.opening)
      return toast('Mend the level’s errors to play it.', { tone: 'warning' })
    setSwitched(true)
    setMode(next)
  }
  useCommand('Switch between drawing and playing', () => switchTo(opening ? 'draw' : 'play'), { keys: 'p' })

  return (
    <Page
      fill
      title={item.name}
      subject={[game.name, item.name]}
      parent={PARENT}
      meta={item.class !== 'curated' && <Badge>{capitalise(item.class)}</Badge>}
      actions={
        <>
          <Segmented
            label="Mode"
            value={opening ? 'play' : 'draw'}
            onChange={switchTo}
            options={[
              { value: 'draw', label: 'Draw', icon: Pencil },
              { value: 'play', label: 'Play', icon: Gamepad2 },
            ]}
          />
          <LevelMenus level={level} />
        </>
      }
    >
      <div className={frame.editor}>
        {opening ? (
          <PlayMode level={level} opening={opening} onLeave={() => switchTo('draw')} />
        ) : (
          <DrawMode level={level} settings={settings} consequences={consequences} takesFocus={switched} />
        )}
      </div>
    </Page>
  )
}
