import { useMemo } from 'react'
import type { ItemViewProps } from '#ui/catalogue/view'
import type { Cell } from '../engine/drawing/picture'
import { layoutMarks, momentsOf, pathOf, positionAt, sceneOf } from '../engine/drawing/scene'
import type { LevelDetail } from '../engine/evaluate'
import type { LevelGame } from '../game'
import { Board } from './board/Board'

interface MiniatureProps {
  content: unknown
  /** A rating's detail, whose solution is drawn. */
  detail?: LevelDetail
  highlighted?: readonly Cell[]
}

/** A still picture of a pack that need not be in the project. */
export function Miniature({ content, detail, highlighted }: MiniatureProps) {
  const picture = useMemo(() => {
    const scene = sceneOf(content)
    if (!scene) return undefined
    const { pack, opening } = scene
    const end = opening && momentsOf(opening, detail?.solution).at(-1)
    return {
      position: positionAt(pack, opening, pack.level.map.start.t),
      marks: { ...layoutMarks(pack), path: end && pathOf(end) },
    }
  }, [content, detail])
  return picture && <Board still position={picture.position} marks={{ ...picture.marks, highlighted }} />
}

export default function Thumbnail({ item, rating }: ItemViewProps<LevelGame>) {
  return <Miniature content={item.content} detail={rating?.detail} />
}
