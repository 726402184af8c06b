import { Gamepad2, Library, Link2, Plus } from 'lucide-react'
import { useMemo } from 'react'
import type { Item } from '#core/item'
import { TierBadge } from '#ui/components/TierBadge'
import { Badge } from '#ui/kit/Badge'
import { Button, LinkButton } from '#ui/kit/Button'
import { Page } from '#ui/kit/Page'
import { copyText } from '#ui/kit/transfer'
import { paths } from '#ui/routing/paths'
import { linkTo, useQueryParam } from '#ui/routing/router'
import { puzzleId, puzzleName } from '../../engine/identity'
import { addPuzzles } from '../adding/addPuzzles'
import { TwinNotice, useTwin } from '../adding/Twin'
import { puzzleOf, useReport, useSudokuRubric } from '../contract'
import { sudokuPaths } from '../paths'
import { StepViewer } from '../viewer/StepViewer'

/** The step viewer for any puzzle, in or out of the project. */
export default function StepsPage({ givens, item }: { givens: string; item: Item | undefined }) {
  const rubric = useSudokuRubric()
  const [marks] = useQueryParam('marks')
  const [linkedSolution] = useQueryParam('solution')
  // Check A2 needs the solution that the link, or else the project, states for these givens.
  const solution = linkedSolution || (item && puzzleOf(item)?.solution)
  const content = useMemo(
    () => ({ givens, ...(marks && { marks }), ...(solution && { solution }) }),
    [givens, marks, solution],
  )
  const { result: report } = useReport(givens)
  const { twin, isChecked } = useTwin(content)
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
      {!item && !twin && report?.solution && (
        <Button icon={Plus} disabled={!isChecked} onClick={() => addPuzzles([{ id, name, content }])}>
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
      <TierBadge ladder={rubric.ladder} tier={report.tier} />
      <Badge>Score {report.score}</Badge>
    </>
  )
  return (
    <Page title={name} parent={{ label: 'Sudoku', href: sudokuPaths.home }} meta={meta} actions={actions}>
      {!item && twin && <TwinNotice twin={twin} givens={givens} />}
      <StepViewer content={content} rubric={rubric} tellsFault />
    </Page>
  )
}
