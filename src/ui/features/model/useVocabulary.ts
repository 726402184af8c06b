import { useMemo } from 'react'
import { useView } from '../../catalogue/context'
import { useProject } from '../../store/project'
import { useLiveTask } from '../../store/useTask'
import { vocabularyOf, type Vocabulary } from './settingWords'

/** The words for a game's settings, in any version of its model. */
export function useVocabulary(gameId: string): Vocabulary {
  const entry = useProject(({ games }) => games.get(gameId))
  const view = useView(entry?.type ?? gameId)
  const { result: names } = useLiveTask(view?.loadSettingNames, [view])
  return useMemo(
    () =>
      vocabularyOf(view?.game, entry && !entry.unread ? [...entry.earlierModels, entry.model] : [], names),
    [view, entry, names],
  )
}
