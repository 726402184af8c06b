import { useState } from 'react'
import { decodingProblems } from '#core/encoding'
import { inFile, type Problem } from '#core/result'
import { count, decodeText } from '#core/text'
import type { SourceProps } from '#ui/catalogue/view'
import { TierBadge } from '#ui/components/TierBadge'
import { AddDialog } from '#ui/features/import/AddDialog'
import { useDestination } from '#ui/features/import/destination'
import { EncodingField } from '#ui/features/import/EncodingField'
import { DataTable } from '#ui/kit/DataTable'
import { DropZone } from '#ui/kit/DropZone'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { paths } from '#ui/routing/paths'
import { navigate } from '#ui/routing/router'
import { useLiveTask } from '#ui/store/useTask'
import type { TaskOptions } from '#workers/scheduler'
import { legacyCounts, within, type Imported } from '../../engine/imported'
import type { MysteryModel } from '../../engine/model'
import { MYSTERY } from '../../engine/terms'
import type { NewCase } from '../../project/edits'
import { mysteryModelIn } from '../../project/rubric'
import { mysteryTasks, tierBadge } from '../cases'
import { addToLibrary, newTo } from './addToLibrary'

const MAX_FILE_MB = 64
const MOST_SHOWN = 200

async function readFiles(
  files: readonly File[],
  encoding: string | undefined,
  model: MysteryModel,
  options: TaskOptions,
) {
  const records: Imported[] = []
  const problems: Problem[] = []
  const warnings: Problem[] = []
  for (const file of files) {
    if (file.size > MAX_FILE_MB * 2 ** 20) {
      problems.push({ file: file.name, cause: `The file is over the limit of ${MAX_FILE_MB} MB` })
      continue
    }
    const text = decodeText(new Uint8Array(await file.arrayBuffer()), encoding)
    warnings.push(...decodingProblems(file.name, text))
    const read = inFile(file.name, await mysteryTasks.run('importFile', { text, model }, options))
    if (!read.ok) problems.push(...read.problems)
    for (const record of read.ok ? read.value : []) {
      records.push(record)
      problems.push(
        ...record.problems.map((problem) => ({ file: file.name, ...within(record.place, problem) })),
      )
    }
  }
  return { records, problems, warnings }
}

export default function ImportDialog({ onClose, files: dropped }: SourceProps) {
  const destination = useDestination()
  const { project } = destination
  const model = mysteryModelIn(project)
  const [files, setFiles] = useState(dropped)
  const [encoding, setEncoding] = useState<string>()
  const task = useLiveTask(files && ((options) => readFiles(files, encoding, model, options)), [
    files,
    encoding,
    model,
  ])
  const { records = [], problems = [], warnings = [] } = task.result ?? {}
  const cases = records.flatMap(({ found, label }) =>
    found ? [{ ...found, label, measured: found.tier, tier: label?.tier }] : [],
  )
  const fresh = newTo(project, cases)
  const migrated = legacyCounts(records)

  function add(chosen: readonly NewCase[]): void {
    addToLibrary(chosen)
    if (destination.isNew) navigate(paths.library(MYSTERY))
  }

  return (
    <AddDialog
      title="Import cases"
      description="Each case is solved from its evidence before it is added."
      noun="case"
      onAdd={add}
      {...{ task, destination, fresh, onClose }}
    >
      <DropZone
        label="Choose or drop files"
        hint="Cases as JSON, or records with a seed and a difficulty as JSON or CSV."
        accept=".json,.jsonl,.csv,.tsv,.txt"
        multiple
        onFiles={(chosen) => {
          setFiles(chosen)
          setEncoding(undefined)
        }}
      />
      {task.running && <Progress label="Solving" {...task.progress} onCancel={task.cancel} />}
      <EncodingField value={encoding} problems={warnings} onChange={setEncoding} />
      <ProblemList tone="warning" problems={warnings} />
      <ProblemList title="Left out" problems={problems} />
      {migrated.length > 0 && (
        <Notice title="Legacy labels were migrated">
          {migrated.map(({ from, to, records: size }) => (
            <div key={from}>
              “{from}” becomes tier {to} ({model.profiles[to].name}): {count(size, 'record')}.
            </div>
          ))}
        </Notice>
      )}
      {cases.length > 0 && (
        <DataTable
          label="Cases to import"
          maxHeight={280}
          rows={cases.slice(0, MOST_SHOWN)}
          columns={[
            { header: 'Case', cell: ({ name }) => name },
            {
              header: 'Label',
              cell: ({ label }) => (label?.legacy ? `${label.text} → ${label.tier}` : (label?.tier ?? '–')),
            },
            {
              header: 'Measured',
              cell: ({ measured }) => (measured ? <TierBadge {...tierBadge(model, measured)} /> : '–'),
            },
            {
              header: 'Finding',
              cell: ({ seed, summary }) => (seed === undefined ? summary : `Generated from seed ${seed}.`),
            },
          ]}
        />
      )}
      {cases.length > MOST_SHOWN && <p className="muted small">The first {MOST_SHOWN} are shown.</p>}
      {fresh.length < cases.length && (
        <p className="muted small">{cases.length - fresh.length} repeated, or already in the library.</p>
      )}
    </AddDialog>
  )
}
