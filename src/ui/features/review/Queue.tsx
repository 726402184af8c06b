import { ClipboardCheck, Send, SquarePen } from 'lucide-react'
import { useMemo, useState } from 'react'
import { sameName } from '#core/review'
import { overrideFolder } from '#project/files/paths'
import { itemKey } from '#project/project'
import { requestPacket } from '#project/review/packet'
import { reviewQueue } from '#project/review/queue'
import { Button, LinkButton } from '../../kit/Button'
import { EmptyState, ProblemList } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { paths } from '../../routing/paths'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { InboxNotices } from './InboxNotices'
import { OpenButton } from './OpenDialog'
import { authorOf, QueueView } from './QueueView'
import { OwnRequest } from './Request'
import { useSignature } from './ReviewForm'
import { SendDialog } from './SendDialog'

/** The overrides of the open project. */
export function Queue() {
  const project = useProject()
  const ratings = useRatings()
  const name = useSignature((signature) => signature.name)
  const [sending, setSending] = useState(false)
  const rows = useMemo(
    () =>
      reviewQueue(project, ratings).map((standing) => ({
        key: itemKey(standing.item),
        standing,
        origin: project.games.get(standing.item.game)?.name ?? '',
      })),
    [project, ratings],
  )
  const unreadGames = [...project.games.values()].filter(({ unread }) => unread)
  const unreadFiles = [...project.files].flatMap(([path, { problems = [] }]) =>
    path.startsWith(overrideFolder('')) ? problems : [],
  )
  const waiting = rows.filter(({ standing }) => standing.status === 'requested')
  const mine = waiting.filter((row) => sameName(authorOf(row) ?? '', name))
  const actions = (
    <>
      <OpenButton />
      {waiting.length > 0 && (
        <Button icon={Send} onClick={() => setSending(true)}>
          Send requests
        </Button>
      )}
    </>
  )
  return (
    <Page
      title="Review"
      description="Every override of a measured tier, with what waits for a reviewer first."
      actions={actions}
      fill={rows.length === 0}
    >
      <InboxNotices />
      {unreadGames.map(({ id, name: game, unread = [] }) => (
        <ProblemList key={id} problems={unread} title={`Overrides of ${game} are not listed`} />
      ))}
      <ProblemList
        problems={unreadFiles}
        title="These overrides cannot be read, so their reviews are missing"
      />
      {rows.length === 0 ? (
        <EmptyState
          icon={ClipboardCheck}
          title={
            unreadGames.length + unreadFiles.length > 0
              ? 'No other tier is overridden'
              : 'No tier is overridden'
          }
          actions={<LinkButton href={paths.library()}>Open the library</LinkButton>}
        >
          To dispute a measurement, open the item and choose an authored tier.
        </EmptyState>
      ) : (
        <QueueView
          label="Overrides"
          rows={rows}
          actionsOf={({ standing }) => (
            <LinkButton size="sm" icon={SquarePen} href={paths.item(standing.item)}>
              Edit the override
            </LinkButton>
          )}
          previewOf={({ standing }, onActed) => <OwnRequest standing={standing} onActed={onActed} />}
        />
      )}
      {sending && (
        <SendDialog
          what="request"
          rows={waiting}
          proposed={mine.length > 0 ? mine : waiting}
          packetOf={({ standing }) => requestPacket(project, ratings, standing)}
          onClose={() => setSending(false)}
        />
      )}
    </Page>
  )
}
