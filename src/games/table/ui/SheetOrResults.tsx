import type { SourceProps } from '#ui/catalogue/view'
import PlaytestDialog from '#ui/features/playtests/PlaytestDialog'
import { Dialog } from '#ui/kit/Dialog'
import { Progress } from '#ui/kit/Progress'
import { useLiveTask } from '#ui/store/useTask'
import { tasksOf } from '#workers/pool'
import SheetDialog from './SheetDialog'
import { looksLikeResults } from './sniff'

/** A workbook is packed, so only opening it tells whether a dropped one holds levels or playtest results. */
export default function SheetOrResults({ files, onClose }: SourceProps) {
  const [first] = files ?? []
  const file = first && /\.xlsx$/i.test(first.name) ? first : undefined
  const { result, error, progress } = useLiveTask(
    file && ((task) => tasksOf('playtests').run('read', { file, request: {} }, task)),
    [file],
  )
  if (file && !result && !error) {
    return (
      <Dialog title="Import a workbook" onClose={onClose}>
        <Progress label={`Reading ${file.name}`} {...progress} onCancel={onClose} />
      </Dialog>
    )
  }
  const Import =
    result?.ok && looksLikeResults(result.value.reading.headers.join(',')) ? PlaytestDialog : SheetDialog
  return <Import files={files} onClose={onClose} />
}
