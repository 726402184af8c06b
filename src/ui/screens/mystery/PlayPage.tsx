import { Eye, EyeOff } from 'lucide-react'
import { useState } from 'react'
import type { Case } from '../../../games/mystery/case'
import { dayOf } from '../../../games/mystery/schedule'
import { MYSTERY } from '../../../games/mystery/terms'
import { liarRule, storyOf } from '../../../games/mystery/wording'
import { dateChangesIn, mysteryModelIn } from '../../../project/mystery'
import { keyOf } from '../../../project/project'
import { mysteryTasks, useCase } from '../../games/mystery/cases'
import { mysteryPaths } from '../../games/mystery/paths'
import { ProofViewer } from '../../games/mystery/ProofViewer'
import { Button } from '../../kit/Button'
import { ProblemList } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { Loading } from '../../kit/Progress'
import { NotFound } from '../../shell/NotFound'
import { useProject } from '../../store/project'
import { useLiveTask } from '../../store/useTask'
import { longDate } from './dates'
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
  const { tier, seed } = dayOf(date, model, useProject(dateChangesIn))
  const { result, error } = useLiveTask(
    (options) => mysteryTasks.run('puzzle', { model, tier, seed }, options),
    [model, tier, seed],
  )
  const parent = { label: longDate(date), href: mysteryPaths.schedule(date) }
  if (result?.ok) return <Play mystery={result.value} title={storyOf(result.value).title} parent={parent} />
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
