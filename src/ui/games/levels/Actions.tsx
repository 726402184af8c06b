import { Gamepad2, Pencil } from 'lucide-react'
import { LinkButton } from '../../kit/Button'
import { useShortcut } from '../../kit/shortcuts'
import { paths, withQuery } from '../../shell/paths'
import { navigate } from '../../shell/router'
import type { ItemViewProps } from '../view'

export default function Actions({ item, rating }: ItemViewProps) {
  const editor = paths.editor(item.id)
  const play = withQuery(editor, { mode: 'play' })
  const playable = rating?.verdict !== 'invalid'
  useShortcut('e', () => navigate(editor), { label: 'Edit this level' })
  useShortcut('p', () => navigate(play), { label: 'Play this level', enabled: playable })
  return (
    <>
      {playable && (
        <LinkButton href={play} icon={Gamepad2}>
          Play it yourself
        </LinkButton>
      )}
      <LinkButton href={editor} icon={Pencil}>
        Edit
      </LinkButton>
    </>
  )
}
