import { SquarePen } from 'lucide-react'
import { useMemo, useState } from 'react'
import type { Standing } from '#core/standing'
import { figuresOf } from '#project/item-figures'
import { itemKey, keyOf } from '#project/project'
import { effectsOf } from '#project/review/effects'
import { requestPacket } from '#project/review/packet'
import { nextWaiting, reviewQueue } from '#project/review/queue'
import { standingOf } from '#project/standing'
import { AllowScript } from '../../components/AllowScript'
import { NotFound } from '../../components/NotFound'
import { LinkButton } from '../../kit/Button'
import { Panel } from '../../kit/Layout'
import { Page } from '../../kit/Page'
import { useShortcut } from '../../kit/shortcuts'
import { slotPath } from '../../routing/causePath'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { useProject } from '../../store/project'
import { useRating, useRatings } from '../../store/ratings'
import { requestPath } from './paths'
import { StepButtons, type OnActed } from './QueueView'
import { RequestView } from './RequestView'
import { ReviewForm } from './ReviewForm'
import { SendButtons } from './SendButtons'
import { StatusBadge } from './Status'

/** The review of an override in the open project, on a page of its own. */
export function Request({ gameId, itemId }: { gameId: string; itemId: string }) {
  const project = useProject()
  const ratings = useRatings()
  const key = keyOf(gameId, itemId)
  const item = project.items.get(key)
  const rating = useRating(item)
  const standing = item && standingOf(project, item, rating)

  // A decision moves a request within the queue; its neighbours stay those that it had when it was opened.
  const [[previous, next]] = useState(() => {
    const queue = reviewQueue(project, ratings).map((one) => one.item)
    const at = queue.findIndex((one) => itemKey(one) === key)
    return [queue[at - 1], queue[at + 1]]
  })
  const goTo = (other: typeof item) => other && navigate(requestPath(other))
  function moveOn(): void {
    const rows = reviewQueue(project, ratings).map((one) => ({ standing: one }))
    const current = rows.find((row) => row.standing.item === item)
    goTo(current && nextWaiting(rows, current)?.standing.item)
  }
  useShortcut('j', () => goTo(next), { label: 'Next request' })
  useShortcut('k', () => goTo(previous), { label: 'Previous request' })

  if (!standing?.override) {
    return (
      <NotFound what="override">
        To review one from another project, open the request link or file that its author sends.
      </NotFound>
    )
  }
  const actions = (
    <>
      <StepButtons previous={previous} next={next} onGo={goTo} />
      <LinkButton icon={SquarePen} href={paths.item(standing.item)}>
        Edit the override
      </LinkButton>
    </>
  )
  return (
    <Page
      title={standing.item.name}
      parent={{ label: 'Review', href: paths.review }}
      meta={<StatusBadge standing={standing} />}
      actions={actions}
    >
      <OwnRequest standing={standing} onActed={(decided) => decided && moveOn()} />
    </Page>
  )
}

/** A request of the open project, with all that its author and its reviewers can do. */
export function OwnRequest({ standing, onActed }: { standing: Standing; onActed: OnActed }) {
  const { item, override, rubric, status } = standing
  const project = useProject()
  const ratings = useRatings()
  useRating(item)
  const effects = useMemo(() => effectsOf(project, ratings, standing), [project, ratings, standing])
  if (!override) return null
  const sending = status === 'requested' && (
    <Panel
      title="Send to a reviewer"
      description="It holds the item, the model and the request, and opens in any browser."
    >
      <SendButtons what="request" packets={() => [requestPacket(project, ratings, standing) ?? []].flat()} />
    </Panel>
  )
  return (
    <>
      <AllowScript script={rubric.script} />
      <RequestView
        standing={standing}
        override={override}
        effects={effects}
        observed={figuresOf(project, item)}
        pathTo={({ trackId, slot }) => slotPath(item.game, trackId, slot)}
        sending={sending}
      >
        <Panel title="Decision">
          <ReviewForm standing={standing} roles={['author', 'reviewer']} onActed={onActed} />
        </Panel>
      </RequestView>
    </>
  )
}
