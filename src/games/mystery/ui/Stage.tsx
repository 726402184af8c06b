import type { StageProps } from '#ui/catalogue/view'
import type { MysteryGame } from '../game'
import { useCase } from './cases'
import { ProofViewer } from './ProofViewer'

export default function Stage({ item, rubric, embedded }: StageProps<MysteryGame>) {
  const mystery = useCase(item)
  return mystery ? (
    <ProofViewer key={item.id} mystery={mystery} model={rubric.model} embedded={embedded} />
  ) : null
}
