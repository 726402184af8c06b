import { Download, Search } from 'lucide-react'
import type { ItemViewProps } from '#ui/catalogue/view'
import { IconButton, LinkButton } from '#ui/kit/Button'
import { useShortcut } from '#ui/kit/shortcuts'
import { navigate } from '#ui/routing/router'
import { exportCases } from './exports'
import { mysteryPaths } from './paths'

export default function Actions({ item, rating }: ItemViewProps) {
  const play = mysteryPaths.play(item.id)
  const readable = rating?.verdict !== 'invalid'
  useShortcut('p', () => navigate(play), { label: 'Play this case', enabled: readable })
  if (!readable) return null
  return (
    <>
      <LinkButton href={play} icon={Search}>
        Play it yourself
      </LinkButton>
      <IconButton
        icon={Download}
        variant="secondary"
        label="Export as JSON"
        onClick={() => exportCases([item], 'json')}
      />
    </>
  )
}
