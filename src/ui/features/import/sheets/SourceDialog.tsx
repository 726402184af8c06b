import { useState } from 'react'
import { capitalise } from '#core/text'
import { Button } from '../../../kit/Button'
import { Dialog } from '../../../kit/Dialog'
import { DropZone } from '../../../kit/DropZone'
import { TextArea } from '../../../kit/Field'
import { Row } from '../../../kit/Layout'
import { ProblemList } from '../../../kit/Notice'
import { Progress } from '../../../kit/Progress'
import type { FileImport } from './useFileImport'

interface SourceDialogProps {
  title: string
  description: string
  /** Of the drop zone. */
  label: string
  /** Rows that show what to paste. */
  example: string
  reading: Pick<FileImport<unknown>, 'file' | 'choose' | 'running' | 'progress' | 'problems'>
  onClose: () => void
}

const PASTED = 'Pasted cells'

/** The first step of an import. It takes a sheet as a file, or as cells pasted from a spreadsheet. */
export function SourceDialog({ label, example, reading, ...dialog }: SourceDialogProps) {
  const { file, choose, running, problems } = reading
  const [text, setText] = useState('')
  const take = (cells: string) => choose(new File([cells], PASTED))
  return (
    <Dialog {...dialog}>
      <ReadingProgress reading={reading} />
      {file && !running && <ProblemList title={`${file.name} cannot be imported`} problems={problems} />}
      <DropZone
        label={label}
        hint="CSV, TSV, xlsx, JSON or JSON Lines"
        accept=".csv,.tsv,.tab,.txt,.xlsx,.xlsm,.json,.jsonl,.ndjson"
        onFiles={([chosen]) => choose(chosen)}
      />
      <TextArea
        label="Or paste cells, with their header"
        mono
        rows={5}
        placeholder={example}
        value={text}
        onChange={setText}
        onPaste={(event) => {
          const cells = event.clipboardData.getData('text/plain')
          if (text !== '' || !cells.trim().includes('\n')) return
          event.preventDefault()
          take(cells)
        }}
      />
      {text.trim() !== '' && (
        <Row justify="flex-end">
          <Button onClick={() => take(text)}>Read these cells</Button>
        </Row>
      )}
    </Dialog>
  )
}

export function ReadingProgress({
  reading: { file, running, progress, choose },
}: Pick<SourceDialogProps, 'reading'>) {
  return running && <Progress label={`Reading ${file?.name}`} {...progress} onCancel={() => choose()} />
}

/** "sky_levels.xlsx" gives "Sky levels". */
export function gameNameFor({ name }: File): string {
  const stem = name === PASTED ? '' : name.replace(/\.\w+$/, '')
  return capitalise(stem.replace(/[_-]+/g, ' ').trim()) || 'My game'
}
