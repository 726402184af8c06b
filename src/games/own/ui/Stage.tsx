import { contentOf } from '#core/game'
import type { StageProps } from '#ui/catalogue/view'
import { game, type OwnGame } from '../game'

export default function Stage({ item }: StageProps<OwnGame>) {
  return <pre>{contentOf(game, item)?.rows.join('\n')}</pre>
}
