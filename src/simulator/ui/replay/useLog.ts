import { create } from 'zustand'
import { fail } from '#core/result'
import type { ImportRequest } from '#imports/pipeline'
import { useFileImport } from '#ui/features/import/sheets/useFileImport'
import { edit, useProject } from '#ui/store/project'
import type { Work } from '#ui/store/useTask'
import type { importLog } from '../../engine/log/import'
import { sampleLog } from '../../engine/sample-log'
import { forgetLogRecipe, keepLogRecipe, logRecipesIn } from '../../project/log-recipes'
import { tasks } from '../tasks'

const MAX_FILE_MB = 64
export const SAMPLE_NAME = 'simulated-log.csv'

/** Real children's data stays in this tab's memory: it enters neither the project nor a link. */
const useOpened = create<{ file?: File; folded?: boolean }>(() => ({}))

export function openLog(file?: File): void {
  useOpened.setState({ file, folded: undefined })
}

export function foldReading(folded: boolean): void {
  useOpened.setState({ folded })
}

const samples = new WeakSet<File>()

export function openSampleLog(): void {
  const file = new File([sampleLog()], SAMPLE_NAME)
  samples.add(file)
  openLog(file)
}

function read(file: File, request: ImportRequest): Work<Awaited<ReturnType<typeof importLog>>> {
  return async (task) => {
    if (file.size > MAX_FILE_MB * 2 ** 20)
      return fail({ cause: `The file is over the limit of ${MAX_FILE_MB} MB` })
    const opened = await tasks.run('log', { bytes: new Uint8Array(await file.arrayBuffer()), request }, task)
    if (request.settings && opened.ok && opened.value.result.ok && !task.signal.aborted) {
      const { recipe } = opened.value.reading
      edit('Keep how logs are read', (draft) => keepLogRecipe(draft, recipe), { group: `log ${file.name}` })
    }
    return opened
  }
}

/** The open log, which outlasts a visit to another screen. A correction that makes it replay is kept in the project. */
export function useLog() {
  const { file, folded } = useOpened()
  const documents = useProject((project) => project.documents)
  const log = useFileImport(file, logRecipesIn({ documents }), read)

  function reset(): void {
    const headers = log.value?.reading.headers ?? []
    edit('Forget how logs are read', (draft) => forgetLogRecipe(draft, headers))
    log.reset?.()
  }

  const result = log.value?.result
  const faults = log.problems.length > 0 || !result || result.ok ? log.problems : result.problems
  const state = {
    /** Absent while there are `faults`. */
    log: result?.ok && faults.length === 0 ? result.value : undefined,
    faults,
    isSample: file !== undefined && samples.has(file),
  }
  // Each correction is an edit of the project, so stepping back in the reading alone would change nothing.
  return { ...log, ...state, undo: undefined, choose: openLog, reset: log.reset && reset, folded }
}

export type OpenLog = ReturnType<typeof useLog>
