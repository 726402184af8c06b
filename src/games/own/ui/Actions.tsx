import { Gamepad2, Paintbrush, ScrollText } from 'lucide-react'
import { useMemo } from 'react'
import type { ItemViewProps } from '#ui/catalogue/view'
import { LinkButton } from '#ui/kit/Button'
import { useCommand } from '#ui/kit/screenCommands'
import { navigate } from '#ui/routing/router'
import type { OwnGame } from '../game'
import { canSetRows } from '../project/edits'
import { modePath } from './paths'
import { rulesPath } from './rules/path'

/** `current` is the mode that is open already. */
export default function Actions({
  item,
  rating,
  rubric,
  current,
}: ItemViewProps<OwnGame> & { current?: string }) {
  const plays = current !== 'play' && rubric.model.rules !== undefined && rating?.verdict !== 'invalid'
  const paints = useMemo(() => current !== 'paint' && canSetRows(item), [current, item])
  useCommand('Play this level', () => navigate(modePath(item, 'play')), { keys: 'p', enabled: plays })
  useCommand('Paint this level', () => navigate(modePath(item, 'paint')), { keys: 'e', enabled: paints })
  return (
    <>
      {plays && (
        <LinkButton href={modePath(item, 'play')} icon={Gamepad2}>
          Play it yourself
        </LinkButton>
      )}
      {paints && (
        <LinkButton href={modePath(item, 'paint')} icon={Paintbrush}>
          Paint
        </LinkButton>
      )}
      <LinkButton href={rulesPath(item.game, item.id)} icon={ScrollText}>
        Rules
      </LinkButton>
    </>
  )
}
