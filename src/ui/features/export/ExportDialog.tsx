import { Download } from 'lucide-react'
import { useMemo, useState } from 'react'
import type { CsvCell } from '#core/csv'
import type { ExportFile } from '#core/exporter'
import { count } from '#core/text'
import type { Track } from '#core/track'
import { prepareExport, trackSheet, writeExport, type ExportFormat } from '#project/export/track'
import { keyOf, rubricIn } from '#project/project'
import { Button } from '../../kit/Button'
import { Checkbox, Segmented } from '../../kit/Choice'
import { DataTable } from '../../kit/DataTable'
import { Dialog } from '../../kit/Dialog'
import { Row, Stack } from '../../kit/Layout'
import { Notice, ProblemList } from '../../kit/Notice'
import { Spinner } from '../../kit/Progress'
import { scrollStop } from '../../kit/scrollStop'
import { currentProject, useProject } from '../../store/project'
import { settledRatings } from '../../store/ratings'
import { useLiveTask } from '../../store/useTask'
import { downloadFiles, downloadName } from './downloadFiles'
import styles from './export.module.css'

const FORMATS = [
  {
    value: 'csv',
    label: 'CSV',
    hint: 'Your own columns, then each row’s position, chapter, score and tier in effect.',
  },
  { value: 'json', label: 'JSON', hint: 'Each slot’s position, chapter, tier in effect, score and content.' },
  {
    value: 'source',
    label: 'Source format',
    hint: 'The format that you brought, with its comments and other fields, ready for your game.',
  },
] as const

const SHOWN_ROWS = 8
const SHOWN_LINES = 60
const SHOWN_CHARACTERS = 6000

interface Props {
  gameId: string
  trackId: string
  onClose: () => void
}

/** It follows the track as another tab edits it, and goes when that is deleted. */
export default function ExportDialog({ gameId, trackId, onClose }: Props) {
  const track = useProject(({ tracks }) => tracks.get(keyOf(gameId, trackId)))
  return track && <TrackExport track={track} onClose={onClose} />
}

function TrackExport({ track, onClose }: { track: Track; onClose: () => void }) {
  const project = useProject()
  const [format, setFormat] = useState<ExportFormat>('csv')
  const [oneFile, setOneFile] = useState(false)
  const isRated = format !== 'source' || rubricIn(project, track.game).game.gatesBlockShipping === true
  const { result, running, error } = useLiveTask(async () => {
    const keys = new Set(track.slots.map(({ itemId = '' }) => keyOf(track.game, itemId)))
    const ratings = await settledRatings((item) => isRated && keys.has(keyOf(item.game, item.id)))
    return prepareExport(currentProject(), ratings, track)
  }, [project, track, isRated])
  const prepared = running ? undefined : result
  const written = useMemo(
    () => prepared && writeExport(prepared, format, oneFile),
    [prepared, format, oneFile],
  )
  const sheet = useMemo(
    () =>
      prepared &&
      format === 'csv' &&
      trackSheet({ ...prepared, entries: prepared.entries.slice(0, SHOWN_ROWS) }).sheet,
    [prepared, format],
  )
  const { files = [], notes = [] } = written?.ok ? written.value : {}

  const footer = (
    <>
      {prepared && files.length > 0 && (
        <span className={styles.summary}>
          {count(prepared.entries.length, prepared.rubric.noun)} in <code>{downloadName(track, files)}</code>
        </span>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button
        variant="primary"
        icon={Download}
        disabled={files.length === 0}
        onClick={() => void downloadFiles(track, files).then(onClose)}
      >
        Download
      </Button>
    </>
  )
  return (
    <Dialog title={`Export “${track.title}”`} size="xl" onClose={onClose} footer={footer}>
      <Stack gap={2}>
        <Row wrap justify="space-between">
          <Segmented label="Format" value={format} onChange={setFormat} options={FORMATS} />
          {format === 'source' && (oneFile || files.length > 1) && (
            <Checkbox label="Join into one file" checked={oneFile} onChange={setOneFile} />
          )}
        </Row>
        <p className="muted">{FORMATS.find(({ value }) => value === format)!.hint}</p>
      </Stack>
      {error && <Notice tone="error">{error}</Notice>}
      {prepared && <ProblemList problems={prepared.errors} />}
      {prepared && written?.ok && <ProblemList tone="warning" problems={[...prepared.warnings, ...notes]} />}
      <div className={styles.preview}>
        {running && <Spinner label="Measuring the track" />}
        {written?.ok === false && <ProblemList tone="info" problems={written.problems} />}
        {sheet ? <SheetStart sheet={sheet} /> : files[0] && <TextStart files={files} />}
      </div>
    </Dialog>
  )
}

function SheetStart({ sheet: [header = [], ...rows] }: { sheet: CsvCell[][] }) {
  const columns = header.map((name, at) => ({
    header: String(name),
    cell: (row: CsvCell[]) => row[at]?.toString(),
    numeric: rows.every((row) => !Number.isNaN(Number(row[at] ?? ''))) && rows.some((row) => row[at]),
  }))
  return <DataTable label="The first rows" className={styles.sheet} columns={columns} rows={rows} />
}

function TextStart({ files }: { files: readonly ExportFile[] }) {
  const { path, text } = files[0]!
  const start = text.slice(0, SHOWN_CHARACTERS).split('\n', SHOWN_LINES).join('\n')
  return (
    <Stack gap={1}>
      {files.length > 1 && (
        <p className="muted small">
          <code>{path}</code>, the first of {count(files.length, 'file')}
        </p>
      )}
      <pre className={styles.text} role="group" aria-label="The first lines" ref={scrollStop}>
        {start}
        {start.length < text.trimEnd().length && '\n…'}
      </pre>
    </Stack>
  )
}
