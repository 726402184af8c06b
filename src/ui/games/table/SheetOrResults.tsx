import { Dialog } from '../../kit/Dialog'
import { Progress } from '../../kit/Progress'
import PlaytestDialog from '../../playtests/PlaytestDialog'
import { playtestTasks } from '../../playtests/tasks'
import { useLiveTask } from '../../store/useTask'
import type { SourceProps } from '../view'
import SheetDialog from './SheetDialog'
import { looksLikeResults } from './sniff'

/** A workbook is packed, so only opening it tells whether a dropped one holds levels or playtest results. */
export default function SheetOrResults({ files, onClose }: SourceProps) {
  const [first] = files ?? []
  const file = first && /\.xlsx$/i.test(first.name) ? first : undefined
  const { result, error, progress } = useLiveTask(
    file && ((task) => playtestTasks.run('read', { file, options: {} }, task)),
    [file],
  )
  if (file && !result && !error) {
    return (
      <Dialog title="Import a workbook" onClose={onClose}>
        <Progress label={`Reading ${file.name}`} {...progress} onCancel={onClose} />
      </Dialog>
    )
  }
  const Import = result?.ok && looksLikeResults(result.value.columns.join(',')) ? PlaytestDialog : SheetDialog
  return <Import files={files} onClose={onClose} />
}
