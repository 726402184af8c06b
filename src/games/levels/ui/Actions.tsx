import { Gamepad2, Pencil } from 'lucide-react'
import type { ItemViewProps } from '#ui/catalogue/view'
import { LinkButton } from '#ui/kit/Button'
import { useCommand } from '#ui/kit/screenCommands'
import { withQuery } from '#ui/routing/paths'
import { navigate } from '#ui/routing/router'
import { editorPath } from './paths'

export default function Actions({ item, rating }: ItemViewProps) {
  const editor = editorPath(item.id)
  const play = withQuery(editor, { mode: 'play' })
  const playable = rating?.verdict !== 'invalid'
  useCommand('Edit this level', () => navigate(editor), { keys: 'e' })
  useCommand('Play this level', () => navigate(play), { keys: 'p', enabled: playable })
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
