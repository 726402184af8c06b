import { Gamepad2, Pencil } from 'lucide-react'
import { LinkButton } from '../../kit/Button'
import { useCommand } from '../../kit/screenCommands'
import { paths, withQuery } from '../../shell/paths'
import { navigate } from '../../shell/router'
import type { ItemViewProps } from '../view'

export default function Actions({ item, rating }: ItemViewProps) {
  const editor = paths.editor(item.id)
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
