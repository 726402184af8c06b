import { useState, type DependencyList } from 'react'
import type { Problem, Result } from '#core/result'
import type { ImportRequest } from '#imports/pipeline'
import type { Reading } from '#imports/reading'
import { fileSettingsOf, mergeRecipes, type Recipe } from '#imports/recipe'
import { recipeFor } from '#project/recipes'
import { useLiveTask, type TaskState, type Work } from '../../../store/useTask'

export interface FileImport<T> extends Pick<TaskState<T>, 'running' | 'progress'> {
  file: File | undefined
  /** Starts afresh with another file, or with none. */
  choose: (file?: File) => void
  correct: (settings: Recipe) => void
  /** Takes back the last correction or reset. */
  undo?: () => void
  /** Drops the corrections and the kept recipes. Absent once that would change nothing. */
  reset?: () => void
  /** It stays while the same file is read again, and when a correction makes the file unreadable. */
  value: T | undefined
  problems: Problem[]
}

interface Chosen {
  file?: File
  settings?: Recipe
  /** Whether to do without the kept recipes. */
  afresh?: boolean
  /** Another tab or header can take away the columns that earlier corrections name. These settings name none. */
  fallback?: Recipe
  previous?: Chosen
}

function corrected(previous: Chosen, more: Recipe): Chosen {
  const settings = mergeRecipes(previous.settings ?? {}, more)
  const isOfFile = Object.keys(fileSettingsOf(more)).length > 0
  return { ...previous, settings, fallback: isOfFile ? fileSettingsOf(settings) : undefined, previous }
}

/** A file that is read in a worker, and read again after each correction and whenever `inputs` change. */
export function useFileImport<T extends { reading: Reading }>(
  first: File | undefined,
  kept: readonly Recipe[],
  read: (file: File, request: ImportRequest) => Work<Result<T>>,
  inputs: DependencyList = [],
): FileImport<T> {
  const [chosen, setChosen] = useState<Chosen>({ file: first })
  const [given, setGiven] = useState(first)
  if (first !== given) {
    setGiven(first)
    setChosen({ file: first })
  }
  const { file, settings, afresh, fallback, previous } = chosen
  const [last, setLast] = useState<{ file: File; value: T }>()
  const { running, progress, result, error } = useLiveTask(
    file &&
      (async (task) => ({ chosen, outcome: await read(file, { settings, kept: afresh ? [] : kept })(task) })),
    [chosen, ...inputs],
  )
  const outcome = result?.chosen.file === file ? result?.outcome : undefined
  if (fallback && result?.chosen === chosen && !outcome?.ok)
    setChosen({ file, afresh, previous, settings: fallback })
  if (file && outcome?.ok && outcome.value !== last?.value) setLast({ file, value: outcome.value })
  const value = last?.file === file ? last?.value : undefined
  const canReset = settings !== undefined || (!afresh && value && recipeFor(value.reading.recipe, kept))
  return {
    file,
    running,
    progress,
    choose: (another) => setChosen({ file: another }),
    correct: (more) => setChosen(corrected(chosen, more)),
    undo: previous && (() => setChosen(previous)),
    reset: canReset ? () => setChosen({ file, afresh: true, previous: chosen }) : undefined,
    value,
    problems: error ? [{ cause: error }] : outcome?.ok === false ? outcome.problems : [],
  }
}
