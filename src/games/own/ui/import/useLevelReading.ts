import { useEffect, useMemo, useState } from 'react'
import { rememberHash } from '#core/hash'
import { PASTED_FILE } from '#imports/pasted'
import { gamesOf, itemsOf, rubricFor } from '#project/project'
import { pickedFrom } from '#ui/features/import/dropped'
import type { Picked } from '#ui/routing/openImport'
import { currentProject } from '#ui/store/project'
import { useLiveTask } from '#ui/store/useTask'
import { tasksOf } from '#workers/pool'
import type { TaskOptions } from '#workers/scheduler'
import type { Recipe } from '../../engine/model'
import type { PreviewRequest } from '../../engine/sources/preview'
import { game, OWN } from '../../game'

async function readLevels(files: Picked, request: Omit<PreviewRequest, 'games'>, options: TaskOptions) {
  const project = currentProject()
  const games = gamesOf(project)
    .filter(({ type }) => type === OWN)
    .map(({ id }) => ({ id, items: itemsOf(project, id), recipe: rubricFor(project, game, id).model.recipe }))
  const read = await tasksOf('own').run('preview', { files, games, ...request }, options)
  if (read.ok)
    read.value.set.levels.forEach(({ content }, at) => rememberHash(content, read.value.hashes[at]!))
  return read
}

/** A designer's files or pasted text, read in a worker, and read again whenever the user corrects a guess. */
export function useLevelReading(dropped: Picked | undefined, gameId: string | undefined) {
  const pastedOnPage = dropped?.get(PASTED_FILE)
  const [picked, setPicked] = useState(pastedOnPage ? undefined : dropped)
  const [pasted, setPasted] = useState('')
  const [into, setInto] = useState(gameId)
  const [recipe, setRecipe] = useState<Recipe>()
  const [encoding, setEncoding] = useState<string>()
  useEffect(() => void pastedOnPage?.text().then(setPasted), [pastedOnPage])

  const files = useMemo(
    () => picked ?? (pasted.trim() ? pickedFrom([new File([pasted], PASTED_FILE)]) : undefined),
    [picked, pasted],
  )
  const { result, running, progress, error } = useLiveTask(
    files &&
      (async (options) => ({ picked, read: await readLevels(files, { into, recipe, encoding }, options) })),
    [files, into, recipe, encoding],
  )
  const read = files && result?.picked === picked ? result?.read : undefined

  function choose(chosen?: Picked): void {
    setPicked(chosen)
    setPasted('')
    setInto(gameId)
    setRecipe(undefined)
    setEncoding(undefined)
  }
  return {
    picked,
    /** Starts afresh with other files, or with none. */
    choose,
    pasted,
    setPasted,
    into,
    setInto,
    recipe,
    setRecipe,
    encoding,
    setEncoding,
    hasInput: files !== undefined,
    running,
    progress,
    /** It stays while the same files are read again. */
    preview: read?.ok ? read.value : undefined,
    problems: error ? [{ cause: error }] : read?.ok === false ? read.problems : [],
  }
}

export type LevelReading = ReturnType<typeof useLevelReading>
