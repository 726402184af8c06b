import { Gamepad2, Library, Link2, Plus } from 'lucide-react'
import { useMemo } from 'react'
import type { Item } from '../../../core/item'
import { puzzleId, puzzleName } from '../../../games/sudoku/identity'
import { addPuzzles } from '../../games/sudoku/adding/addPuzzles'
import { sudokuTasks, useSudokuRubric } from '../../games/sudoku/contract'
import { sudokuPaths } from '../../games/sudoku/paths'
import { StepViewer } from '../../games/sudoku/viewer/StepViewer'
import { Badge, TierBadge } from '../../kit/Badge'
import { Button, LinkButton } from '../../kit/Button'
import { Page } from '../../kit/Page'
import { copyText } from '../../kit/transfer'
import { paths } from '../../shell/paths'
import { linkTo, useQueryParam } from '../../shell/router'
import { useLiveTask } from '../../store/useTask'

/** The step viewer for any puzzle, in or out of the project. */
export default function StepsPage({ givens, item }: { givens: string; item: Item | undefined }) {
  const rubric = useSudokuRubric()
  const { model, ladder } = rubric
  const [marks] = useQueryParam('marks')
  const content = useMemo(() => ({ givens, ...(marks && { marks }) }), [givens, marks])
  const { result: report } = useLiveTask(
    (options) => sudokuTasks.run('rate', { givens, model }, options),
    [givens, model],
  )
  const id = puzzleId(content)
  const name = item?.name || puzzleName('Puzzle', id)
  const actions = (
    <>
      <Button icon={Link2} onClick={() => void copyText(linkTo(), 'Link')}>
        Copy link to this step
      </Button>
      {item && (
        <LinkButton icon={Library} href={paths.item(item)}>
          Its rating
        </LinkButton>
      )}
      {!item && report?.solution && (
        <Button icon={Plus} onClick={() => addPuzzles([{ id, name, content }])}>
          Add to the project
        </Button>
      )}
      {report?.solution && (
        <LinkButton icon={Gamepad2} href={sudokuPaths.play(content)}>
          Play it
        </LinkButton>
      )}
    </>
  )
  const meta = report?.tier && (
    <>
      <TierBadge ladder={ladder} tier={report.tier} />
      <Badge>Score {report.score}</Badge>
    </>
  )
  return (
    <Page title={name} parent={{ label: 'Sudoku', href: sudokuPaths.home }} meta={meta} actions={actions}>
      <StepViewer content={content} rubric={rubric} tellsFault />
    </Page>
  )
}
