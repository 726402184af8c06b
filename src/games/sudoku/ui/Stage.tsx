import type { StageProps } from '#ui/catalogue/view'
import type { SudokuGame } from '../game'
import { StepViewer } from './viewer/StepViewer'

export default function Stage({ item, rubric, embedded }: StageProps<SudokuGame>) {
  return <StepViewer content={item.content} rubric={rubric} embedded={embedded} />
}
