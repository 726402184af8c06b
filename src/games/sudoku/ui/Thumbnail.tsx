import type { ItemViewProps } from '#ui/catalogue/view'
import { Miniature } from './board/Miniature'
import { puzzleOf } from './contract'

export default function Thumbnail({ item }: ItemViewProps) {
  return <Miniature givens={puzzleOf(item)?.givens ?? ''} />
}
