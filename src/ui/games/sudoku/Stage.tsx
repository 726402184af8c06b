import type { StageProps } from '../view'
import type { SudokuRubric } from './contract'
import { StepViewer } from './viewer/StepViewer'

export default function Stage({ item, rubric, embedded }: StageProps) {
  return <StepViewer content={item.content} rubric={rubric as SudokuRubric} embedded={embedded} />
}
