import { Download, Search } from 'lucide-react'
import { IconButton, LinkButton } from '../../kit/Button'
import { useShortcut } from '../../kit/shortcuts'
import { navigate } from '../../shell/router'
import type { ItemViewProps } from '../view'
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
