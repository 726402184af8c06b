import { FileQuestion } from 'lucide-react'
import { useMemo } from 'react'
import type { Item } from '#core/item'
import { keyOf } from '#project/project'
import { LinkButton } from '#ui/kit/Button'
import { EmptyState, ProblemList } from '#ui/kit/Notice'
import { Page } from '#ui/kit/Page'
import { useRouteParams } from '#ui/routing/router'
import { useProject } from '#ui/store/project'
import { useRating } from '#ui/store/ratings'
import { sceneOf } from '../../engine/drawing/scene'
import { LEVELS } from '../../game'
import { editorPath } from '../paths'
import { PARENT, LevelEditor } from './LevelEditor'
import { Chooser } from './manage/Chooser'

export default function EditorScreen() {
  const { id } = useRouteParams<'id'>()
  const item = useProject((project) => (id === undefined ? undefined : project.items.get(keyOf(LEVELS, id))))
  const content = item?.unread ? undefined : item?.content
  const scene = useMemo(() => sceneOf(content), [content])
  if (id === undefined) return <Chooser />
  if (item && scene) return <LevelEditor key={id} item={item} scene={scene} />
  return item ? <Unreadable item={item} /> : <Missing id={id} />
}

function Missing({ id }: { id: string }) {
  return (
    <Page title="Level not found" parent={PARENT}>
      <EmptyState
        icon={FileQuestion}
        title={`This project has no level “${id}”`}
        actions={<LinkButton href={editorPath()}>Choose a level</LinkButton>}
      >
        It may have been renamed or deleted. Undo brings it back.
      </EmptyState>
    </Page>
  )
}

function Unreadable({ item }: { item: Item }) {
  const rating = useRating(item)
  return (
    <Page title={item.name} parent={PARENT}>
      <ProblemList
        title="The editor cannot open this level. Mend its files, then import them again."
        problems={rating?.problems ?? []}
      />
    </Page>
  )
}
