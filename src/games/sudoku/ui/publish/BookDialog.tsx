import { Download } from 'lucide-react'
import { useMemo, useState } from 'react'
import { unwrap } from '#core/result'
import { count, slug } from '#core/text'
import { itemsOf, keyOf, tracksOf, type Project } from '#project/project'
import { mainTrackOf } from '#project/standing'
import { Button } from '#ui/kit/Button'
import { Checkbox } from '#ui/kit/Choice'
import { Dialog } from '#ui/kit/Dialog'
import { DropZone } from '#ui/kit/DropZone'
import { Select } from '#ui/kit/Field'
import { formatNumber } from '#ui/kit/format'
import { Row, Stack } from '#ui/kit/Layout'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { download } from '#ui/kit/transfer'
import { useProject } from '#ui/store/project'
import { useLiveTask, useTask } from '#ui/store/useTask'
import type { Book } from '../../engine/book/book'
import { isPublishable, joinNotes } from '../../engine/publish/selection'
import { SUDOKU } from '../../game'
import { sudokuTasks, useSudokuRubric } from '../contract'
import styles from './Book.module.css'
import { BookFields } from './BookFields'
import { BookPreview } from './BookPreview'
import { useBookSettings } from './useBookSettings'
import { useCheckedPuzzles, type CheckedSource, type PuzzleSource } from './useCheckedPuzzles'

const LISTED_NOTES = 4

const keyOfSource = (source: PuzzleSource) => (source.kind === 'track' ? `track/${source.id}` : source.kind)

function usualSource(project: Project): PuzzleSource {
  const track = mainTrackOf(project, SUDOKU)
  return track?.slots.length ? { kind: 'track', id: track.id } : { kind: 'library' }
}

function sourcesIn(project: Project, opened: PuzzleSource): { source: PuzzleSource; label: string }[] {
  return [
    ...(opened.kind === 'items'
      ? [{ source: opened, label: `The ${count(opened.items.length, 'chosen puzzle')}` }]
      : []),
    ...tracksOf(project, SUDOKU).map(({ id, title }) => ({
      source: { kind: 'track', id } as const,
      label: `Track: ${title}`,
    })),
    {
      source: { kind: 'library' },
      label: `The whole library (${formatNumber(itemsOf(project, SUDOKU).length)})`,
    },
    { source: { kind: 'file' }, label: 'A file…' },
  ]
}

function summaryOf({ puzzles, pages, cellSize }: Book, loaded: CheckedSource | undefined): string {
  const leftOut = (loaded?.checked.length ?? 0) - puzzles.length
  const summary = `${count(puzzles.length, 'puzzle')} on ${count(pages.length, 'page')}, with cells of ${cellSize.toFixed(1)} mm.`
  return leftOut > 0 ? `${summary} Left out: ${count(leftOut, 'puzzle')}.` : summary
}

export default function BookDialog(props: { source?: PuzzleSource; onClose: () => void }) {
  const project = useProject()
  const { ladder } = useSudokuRubric()
  const [source, setSource] = useState(() => props.source ?? usualSource(project))
  const track = source.kind === 'track' ? project.tracks.get(keyOf(SUDOKU, source.id)) : undefined
  const { settings, change } = useBookSettings(keyOfSource(source), track?.title)

  const loading = useCheckedPuzzles(source)
  const loaded = loading.running ? undefined : loading.result
  const request = useMemo(
    () => loaded && { checked: loaded.checked, ladder, settings },
    [loaded, ladder, settings],
  )
  const layout = useLiveTask(
    request && ((options) => sudokuTasks.run('layOutBook', request, { ...options, priority: 'urgent' })),
    [request],
  )
  const book = layout.result?.ok ? layout.result.value : undefined
  const { errors, warnings } = joinNotes(loaded ?? {}, book ?? {})
  const needsFile = source.kind === 'file' && !source.file
  const failsChecks = loaded?.checked.some((each) => isPublishable(each) && each.failed.length > 0)

  // The dialog stays open, as a setter looks at the file and then adjusts it.
  const making = useTask<void>()
  const make = () =>
    making.start(async (options) => {
      const pdf = unwrap(await sudokuTasks.run('bookPdf', request!, options))
      download(`${slug(settings.title) || 'sudoku'}.pdf`, pdf, 'application/pdf')
    })

  const sources = sourcesIn(project, props.source ?? source)
  const error = loading.error ?? layout.error ?? making.error
  const footer = (
    <>
      <div className={styles.summary} role="status">
        {making.running ? (
          <Progress label="Making the PDF" {...making.progress} onCancel={making.cancel} />
        ) : (
          book && summaryOf(book, loaded)
        )}
      </div>
      <Button onClick={props.onClose}>Close</Button>
      <Button
        variant="primary"
        icon={Download}
        disabled={!request || !book || book.unprintable.length > 0 || making.running}
        onClick={() => void make()}
      >
        Download PDF
      </Button>
    </>
  )
  return (
    <Dialog title="Make a book" size="xl" onClose={props.onClose} footer={footer}>
      <Row wrap align="flex-start" gap={5}>
        <Stack className={styles.fields}>
          <Select
            label="Puzzles"
            value={keyOfSource(source)}
            options={sources.map((each) => ({ value: keyOfSource(each.source), label: each.label }))}
            onChange={(key) => setSource(sources.find((each) => keyOfSource(each.source) === key)!.source)}
          />
          {source.kind === 'file' && (
            <DropZone
              label={source.file?.name ?? 'Choose a file of puzzles'}
              onFiles={([file]) => setSource({ kind: 'file', file })}
            />
          )}
          <BookFields settings={settings} onChange={change} />
          {failsChecks && (
            <Checkbox
              label="Leave out puzzles that fail a check"
              checked={settings.strict}
              onChange={(strict) => change({ strict })}
            />
          )}
          {book && book.repeats > 0 && (
            <Checkbox
              label="Print repeated puzzles again"
              checked={settings.keepRepeats}
              onChange={(keepRepeats) => change({ keepRepeats })}
            />
          )}
        </Stack>
        <Stack className={styles.stage}>
          {error && <Notice tone="error">{error}</Notice>}
          <ProblemList problems={[...(book?.unprintable ?? []), ...errors]} limit={LISTED_NOTES} />
          <ProblemList tone="warning" problems={warnings} limit={LISTED_NOTES} />
          {layout.result?.ok === false && !needsFile && (
            <ProblemList tone="info" problems={layout.result.problems} />
          )}
          {needsFile && (
            <Notice>Choose a file in any format that Import reads. It is not added to the library.</Notice>
          )}
          {(loading.running || !layout.result) && !error && (
            <Progress label="Checking the puzzles" {...loading.progress} />
          )}
          {book && <BookPreview book={book} />}
        </Stack>
      </Row>
    </Dialog>
  )
}
