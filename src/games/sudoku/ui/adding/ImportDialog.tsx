import { useMemo, useState } from 'react'
import type { Problem } from '#core/result'
import { count, list, listNames } from '#core/text'
import { rubricFor } from '#project/project'
import type { SourceProps } from '#ui/catalogue/view'
import { AddDialog } from '#ui/features/import/AddDialog'
import { useDestination } from '#ui/features/import/destination'
import { EncodingField } from '#ui/features/import/EncodingField'
import { Button } from '#ui/kit/Button'
import { DropZone } from '#ui/kit/DropZone'
import { TextArea } from '#ui/kit/Field'
import { formatNumber } from '#ui/kit/format'
import { Row, Section } from '#ui/kit/Layout'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { navigate } from '#ui/routing/router'
import { editWithUndo } from '#ui/store/undoable'
import { useLiveTask } from '#ui/store/useTask'
import type { ImportPreview } from '../../engine/preview'
import type { Puzzle } from '../../engine/puzzle'
import { againstLibrary, asNewItem, repeatOfItem, type HeldPuzzle } from '../../engine/repeats'
import { game } from '../../game'
import { restateSolutions } from '../../project/solutions'
import { sudokuTasks } from '../contract'
import { sudokuPaths } from '../paths'
import styles from './Adding.module.css'
import { addPuzzles } from './addPuzzles'
import { heldPuzzles } from './heldPuzzles'
import { NewPuzzles } from './NewPuzzles'
import { LeftOutList, Rejections } from './Rejections'

const NO_FILES: File[] = []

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
  const library = useLiveTask(() => heldPuzzles(project), [project.items])
  const { fresh, held } = useMemo(() => {
    const sorted = againstLibrary((library.result && preview?.puzzles) ?? [], library.result ?? new Map())
    return { ...sorted, fresh: sorted.fresh.map(asNewItem) }
  }, [library.result, preview])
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
      task={{ running: task.running || library.running, error: task.error ?? library.error }}
      {...{ destination, fresh, actions, onClose }}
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
          placeholder="Lines of 81 cells, grids of nine rows, pencil marks, CSV, XML or JSON, in any mix"
        />
        <DropZone
          multiple
          label="Or choose files"
          hint=".sdm, .sdk, .sdx, .ss, CSV, XML, JSON or plain text"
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
      {preview && <ProblemList problems={preview.problems} />}
      {fresh.length > 0 && (
        <NewPuzzles
          puzzles={fresh}
          rubric={rubricFor(project, game)}
          description={preview && leftOutSummary(preview, held)}
        />
      )}
      {preview && preview.rejections.length > 0 && <Rejections rejections={preview.rejections} />}
      {preview && <Repeats repeats={preview.repeats} held={held} />}
      {preview && preview.notes.length > 0 && (
        <Section title={count(preview.notes.length, 'warning')}>
          <LeftOutList label="Warnings" problems={preview.notes} />
        </Section>
      )}
    </AddDialog>
  )
}

/** What is listed below the new puzzles may lie out of view. */
function leftOutSummary({ rejections, repeats, notes }: ImportPreview, held: readonly HeldPuzzle[]) {
  const counts = { fault: rejections.length, repeat: repeats.length + held.length, warning: notes.length }
  const parts = Object.entries(counts).flatMap(([noun, n]) => (n > 0 ? count(n, noun) : []))
  return parts.length > 0 ? `See also ${list(parts)} below.` : undefined
}

/** Each puzzle that is left out as a repeat, and what it repeats. */
function Repeats({ repeats, held }: { repeats: readonly Problem[]; held: readonly HeldPuzzle[] }) {
  const problems = useMemo(() => [...repeats, ...held.map(repeatOfItem)], [repeats, held])
  if (problems.length === 0) return null
  const restated = held.filter(({ restatesSolution }) => restatesSolution)
  const solutions = count(restated.length, 'stated solution')
  const restate = () =>
    editWithUndo(`Update ${solutions}`, (draft) => restateSolutions(draft, restated), `Updated ${solutions}`)
  return (
    <Section
      title={`${count(problems.length, 'repeat')}, left out`}
      description={held.length > 0 && `${formatNumber(held.length)} already in the project.`}
    >
      {restated.length > 0 && (
        <Notice
          actions={
            <Button size="sm" onClick={restate}>
              Update {solutions}
            </Button>
          }
        >
          The input states another solution for {listNames(restated.map(({ item }) => item.name))}.
        </Notice>
      )}
      <LeftOutList label="Repeats" problems={problems} />
    </Section>
  )
}
