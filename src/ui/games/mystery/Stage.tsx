import type { MysteryModel } from '../../../games/mystery/model'
import type { StageProps } from '../view'
import { useCase } from './cases'
import { ProofViewer } from './ProofViewer'

export default function Stage({ item, rubric, embedded }: StageProps) {
  const mystery = useCase(item)
  return mystery ? (
    <ProofViewer key={item.id} mystery={mystery} model={rubric.model as MysteryModel} embedded={embedded} />
  ) : null
}
