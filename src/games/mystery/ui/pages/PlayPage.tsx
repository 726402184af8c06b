import { Eye, EyeOff } from 'lucide-react'
import { useState } from 'react'
import { keyOf } from '#project/project'
import { longDate } from '#ui/components/calendar/dates'
import { NotFound } from '#ui/components/NotFound'
import { Button } from '#ui/kit/Button'
import { ProblemList } from '#ui/kit/Notice'
import { Page } from '#ui/kit/Page'
import { Loading } from '#ui/kit/Progress'
import { useProject } from '#ui/store/project'
import { useLiveTask } from '#ui/store/useTask'
import type { Case } from '../../engine/case'
import { MYSTERY } from '../../engine/terms'
import { liarRule, storyOf } from '../../engine/wording'
import { dateChangesIn, mysteryModelIn } from '../../project/rubric'
import { mysteryTasks, useCase } from '../cases'
import { mysteryPaths } from '../paths'
import { ProofViewer } from '../ProofViewer'
import { Investigation } from './Investigation'

export function PlayItem({ id }: { id: string }) {
  const item = useProject((project) => project.items.get(keyOf(MYSTERY, id)))
  const mystery = useCase(item)
  if (!item || !mystery)
    return <NotFound what="case">This project has no readable case with the id “{id}”.</NotFound>
  return (
    <Play mystery={mystery} title={item.name} parent={{ label: 'Mystery cases', href: mysteryPaths.cases }} />
  )
}

export function PlayDay({ date }: { date: string }) {
  const model = useProject(mysteryModelIn)
  const changes = useProject(dateChangesIn)
  const { result, error } = useLiveTask(
    (options) => mysteryTasks.run('puzzle', { date, model, changes }, options),
    [date, model, changes],
  )
  const parent = { label: longDate(date), href: mysteryPaths.schedule(date) }
  if (result?.ok) return <Play {...result.value} parent={parent} />
  if (!result && !error) return <Loading />
  return (
    <Page title="No case for this date" parent={parent}>
      <ProblemList problems={result?.problems ?? [{ cause: error ?? '' }]} />
    </Page>
  )
}

/** The case is not solved until the player asks, so the page holds no answer to find. */
function Play({
  mystery,
  title,
  parent,
}: {
  mystery: Case
  title: string
  parent: { label: string; href: string }
}) {
  const model = useProject(mysteryModelIn)
  const [revealed, setRevealed] = useState(false)
  const reveal = (
    <Button icon={revealed ? EyeOff : Eye} onClick={() => setRevealed(!revealed)}>
      {revealed ? 'Hide the proof' : 'Reveal the proof'}
    </Button>
  )
  return (
    <Page
      title={title}
      parent={parent}
      description={`${storyOf(mystery).crime} ${liarRule(mystery)}`}
      actions={reveal}
    >
      {revealed ? (
        <ProofViewer mystery={mystery} model={model} embedded />
      ) : (
        <Investigation mystery={mystery} />
      )}
    </Page>
  )
}
