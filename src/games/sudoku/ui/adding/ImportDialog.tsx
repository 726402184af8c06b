import { useMemo, useState } from 'react'
import { count, list } from '#core/text'
import type { SourceProps } from '#ui/catalogue/view'
import { AddDialog } from '#ui/features/import/AddDialog'
import { useDestination } from '#ui/features/import/destination'
import { EncodingField } from '#ui/features/import/EncodingField'
import { Button } from '#ui/kit/Button'
import { DropZone } from '#ui/kit/DropZone'
import { TextArea } from '#ui/kit/Field'
import { Row, Section } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { navigate } from '#ui/routing/router'
import { useLiveTask } from '#ui/store/useTask'
import type { ImportPreview, Rejection } from '../../engine/preview'
import type { Puzzle } from '../../engine/puzzle'
import { Board } from '../board/Board'
import { Miniature } from '../board/Miniature'
import { sudokuTasks } from '../contract'
import { sudokuPaths } from '../paths'
import styles from './Adding.module.css'
import { addPuzzles, newTo, type NewPuzzle } from './addPuzzles'

const NO_FILES: File[] = []
const MOST_SHOWN = 6

export default function ImportDialog({ onClose, files: dropped = NO_FILES }: SourceProps) {
  const destination = useDestination()
  const { project } = destination
  const [files, setFiles] = useState(dropped)
  const [pasted, setPasted] = useState('')
  const [encoding, setEncoding] = useState<string>()
  const hasInput = files.length > 0 || pasted.trim() !== ''
  const task = useLiveTask(
    hasInput ? (options) => sudokuTasks.run('preview', { files, pasted, encoding }, options) : undefined,
    [files, pasted, encoding],
  )
  const preview = hasInput ? task.result : undefined
  const fresh = useMemo(() => newTo(project, preview?.puzzles ?? []), [project, preview])
  const only = preview?.puzzles.length === 1 ? preview.puzzles[0]!.content : undefined

  function choose(chosen: File[]): void {
    setFiles(chosen)
    setEncoding(undefined)
  }

  function view(puzzle: Puzzle): void {
    onClose()
    navigate(sudokuPaths.steps(puzzle))
  }

  const actions = only && <Button onClick={() => view(only)}>Open in the step viewer</Button>
  return (
    <AddDialog
      title="Import puzzles"
      description="Nothing is added until you have seen what was read."
      noun="puzzle"
      onAdd={addPuzzles}
      {...{ task, destination, fresh, actions, onClose }}
    >
      <div className={styles.inputs}>
        <TextArea
          label="Paste puzzles"
          mono
          rows={6}
          wrap="off"
          spellCheck={false}
          autoFocus
          value={pasted}
          onChange={setPasted}
          placeholder="81 cells on a line, a grid of nine rows, or a pencil-mark grid"
        />
        <DropZone
          multiple
          label="Or choose files"
          hint=".sdm, .sdk, .ss, CSV, OpenSudoku XML, JSON or plain text"
          onFiles={choose}
        />
      </div>
      {files.length > 0 && (
        <Row>
          <span className="muted truncate">{list(files.map(({ name }) => name))}</span>
          <Button size="sm" variant="ghost" onClick={() => choose(NO_FILES)}>
            Remove
          </Button>
        </Row>
      )}
      <EncodingField value={encoding} problems={preview?.notes ?? []} onChange={setEncoding} />
      {task.running && (files.length > 0 || !preview) && <Progress label="Reading" {...task.progress} />}
      {preview && <Preview preview={preview} fresh={fresh.length} />}
    </AddDialog>
  )
}

function Preview({ preview, fresh }: { preview: ImportPreview; fresh: number }) {
  const { puzzles, rejections, rejected, repeats, notes, problems } = preview
  const held = puzzles.length - fresh
  const facts = [
    held > 0 && `${held.toLocaleString('en-US')} already in the project`,
    repeats > 0 && `${count(repeats, 'repeat')} left out`,
  ].filter((fact) => fact !== false)
  return (
    <>
      <ProblemList problems={problems} />
      {rejected > 0 && <Rejections rejections={rejections} total={rejected} />}
      {puzzles.length > 0 && (
        <Section
          title={`${count(puzzles.length, 'puzzle')} with one solution`}
          description={facts.length > 0 && `${list(facts)}.`}
        >
          <Gallery puzzles={puzzles} />
        </Section>
      )}
      <ProblemList tone="warning" problems={notes} limit={3} />
    </>
  )
}

function Gallery({ puzzles }: { puzzles: readonly NewPuzzle[] }) {
  const shown = puzzles.slice(0, puzzles.length > MOST_SHOWN ? MOST_SHOWN - 1 : MOST_SHOWN)
  return (
    <ul className={styles.gallery} aria-label="Puzzles">
      {shown.map(({ id, name, content }) => (
        <li key={id}>
          <div>
            <Miniature givens={content.givens} />
          </div>
          <span className="truncate small">{name}</span>
        </li>
      ))}
      {puzzles.length > shown.length && (
        <li>
          <div className={styles.rest}>
            and {(puzzles.length - shown.length).toLocaleString('en-US')} more
          </div>
        </li>
      )}
    </ul>
  )
}

function Rejections({ rejections, total }: { rejections: Rejection[]; total: number }) {
  const [chosen, setChosen] = useState(0)
  const shown = rejections[chosen] ?? rejections[0]!
  return (
    <Section
      title={`${count(total, 'puzzle')} with a fault, left out`}
      description={total > rejections.length && `The first ${rejections.length} are listed.`}
    >
      <div className={styles.rejections}>
        <ul aria-label="Faults" aria-live="polite">
          {rejections.map((rejection, at) => {
            const { file, place, cause, fix } = rejection.problem
            return (
              <li key={at}>
                <button type="button" aria-pressed={rejection === shown} onClick={() => setChosen(at)}>
                  <code>{[file, place].filter(Boolean).join(', ')}</code>: {cause}.{' '}
                  <span className="muted">{fix}</span>
                </button>
              </li>
            )
          })}
        </ul>
        <Board
          label={`The cells at fault in ${shown.problem.place}`}
          givens={shown.grid}
          diagram={{ faults: shown.cells }}
        />
      </div>
    </Section>
  )
}
