import { Link } from 'wouter'
import type { Item } from '#core/item'
import { Notice } from '#ui/kit/Notice'
import { paths } from '#ui/routing/paths'
import { useProject } from '#ui/store/project'
import { useLiveTask } from '#ui/store/useTask'
import type { Puzzle } from '../../engine/puzzle'
import { DISGUISE } from '../../engine/repeats'
import { puzzleOf, sudokuTasks } from '../contract'
import { heldPuzzles } from './heldPuzzles'

/** The project's item that a puzzle repeats, other than `itself`. */
export function useTwin({ givens, marks }: Puzzle, itself?: Item) {
  const project = useProject()
  const { result } = useLiveTask(
    async (options) => {
      const [key] = await sudokuTasks.run('keys', { contents: [{ givens, marks }] }, options)
      return { givens, marks, items: project.items, item: (await heldPuzzles(project)).get(key!) }
    },
    [givens, marks, project.items],
  )
  const isChecked = result?.givens === givens && result.marks === marks && result.items === project.items
  return { isChecked, twin: isChecked && result.item?.id !== itself?.id ? result.item : undefined }
}

export function TwinNotice({
  twin,
  givens,
  onFollow,
}: {
  twin: Item
  givens: string
  onFollow?: () => void
}) {
  return (
    <Notice tone="warning" title="The project has this puzzle">
      It repeats{' '}
      <Link href={paths.item(twin)} onClick={onFollow}>
        {twin.name}
      </Link>
      {puzzleOf(twin)?.givens !== givens && `, ${DISGUISE}`}.
    </Notice>
  )
}
