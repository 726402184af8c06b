import { Inbox as InboxIcon, Reply, Trash2 } from 'lucide-react'
import { useMemo, useState } from 'react'
import { hashOf } from '#core/hash'
import type { Override } from '#core/override'
import { rate, type Rating } from '#core/rating'
import { count } from '#core/text'
import { answerTo, packetKey, requestsIn, type Inbox } from '#project/review/inbox'
import { rubricOfRequest, standingOfRequest, type RequestPacket } from '#project/review/packet'
import { compareTurns } from '#project/review/queue'
import { AllowScript } from '../../components/AllowScript'
import { Button, IconButton } from '../../kit/Button'
import { Panel } from '../../kit/Layout'
import { EmptyState, Notice } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { toast } from '../../kit/toast'
import { paths } from '../../routing/paths'
import { addPackets, removePackets, takeBackReply } from '../../store/inbox'
import { measureUnder } from '../../store/measurements'
import { useProject } from '../../store/project'
import { useAllowedScripts } from '../../store/scripts'
import { useLiveTask } from '../../store/useTask'
import { InboxNotices } from './InboxNotices'
import { OpenButton } from './OpenDialog'
import { QueueView, type OnActed, type QueueRow } from './QueueView'
import { RequestView } from './RequestView'
import { ReviewForm } from './ReviewForm'
import { SendButtons } from './SendButtons'
import { SendDialog } from './SendDialog'

interface ReceivedRow extends QueueRow {
  packet: RequestPacket
}

/** Measures each request again here, under the model that came with it. */
function useMeasuredRows(inbox: Inbox) {
  const catalogue = useProject((project) => project.catalogue)
  const allowed = useAllowedScripts()
  const [ratings, setRatings] = useState<ReadonlyMap<string, Rating>>(new Map())
  const requests = useMemo(
    () =>
      requestsIn(inbox).map((packet) => {
        const rubric = rubricOfRequest(catalogue, packet)
        const mayRun = allowed.has(rubric.script?.hash ?? '')
        const subject = [packet.gameType, hashOf(packet.item), hashOf(packet.model), mayRun].join()
        return { packet, rubric, subject }
      }),
    [catalogue, inbox, allowed],
  )
  const { error } = useLiveTask(
    ({ signal }) =>
      Promise.all(
        requests.map(async ({ packet, rubric, subject }) => {
          if (ratings.has(subject)) return
          const [found] = await measureUnder(rubric, [packet.item.content], { signal, priority: 'urgent' })
          if (found) setRatings((known) => new Map(known).set(subject, rate(rubric, found)))
        }),
      ),
    [requests.map(({ subject }) => subject).join()],
  )
  const rows = useMemo(
    () =>
      requests
        .map(({ packet, subject }): ReceivedRow => {
          const standing = standingOfRequest(catalogue, packet, ratings.get(subject))
          // It has no effect on this machine, so it is listed by its review alone.
          const listed = { ...standing, status: standing.review?.status }
          return { key: packetKey(packet), standing: listed, origin: packet.project, packet }
        })
        .sort((a, b) => compareTurns(a.standing, b.standing)),
    [catalogue, requests, ratings],
  )
  return { rows, error }
}

async function remove(rows: readonly ReceivedRow[]): Promise<void> {
  const packets = rows.map(({ packet }) => packet)
  await removePackets(packets)
  const withReplies = packets.some(answerTo) ? ', with the replies' : ''
  toast(`Removed ${count(rows.length, 'request')}${withReplies}`, {
    action: { label: 'Undo', run: () => void addPackets(packets) },
  })
}

/** On a phone the last decision is made far below the top of the page. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}

/** Requests from other machines. The open project is never touched. */
export function ReceivedQueue({ inbox }: { inbox: Inbox }) {
  const { rows, error } = useMeasuredRows(inbox)
  const [sending, setSending] = useState(false)
  const replied = rows.filter(({ packet }) => answerTo(packet))
  const waiting = rows.filter(({ standing }) => standing.status === 'requested')
  const decided = rows.filter(({ standing }) => standing.review?.decision)
  const actions = rows.length > 0 && (
    <>
      <OpenButton />
      {decided.length > 0 && (
        <Button icon={Trash2} onClick={() => void remove(decided)}>
          Remove decided
        </Button>
      )}
      {replied.length > 0 && (
        <Button icon={Reply} onClick={() => setSending(true)}>
          Send decisions back
        </Button>
      )}
    </>
  )
  return (
    <Page
      title="Received"
      parent={{ label: 'Review', href: paths.review }}
      description="Requests from other machines. Nothing here touches the project in this browser."
      actions={actions}
      fill={rows.length === 0}
    >
      <InboxNotices />
      {error && <Notice tone="error">{error}</Notice>}
      {waiting.length === 0 && replied.length > 0 && (
        <div ref={bringIntoView}>
          <Notice
            tone="success"
            title="No request waits"
            actions={
              <SendButtons
                what="decision"
                packets={() => replied.flatMap(({ packet }) => answerTo(packet) ?? [])}
              />
            }
          >
            Send {replied.length > 1 ? `your ${count(replied.length, 'answer')}` : 'your answer'} back. An
            answer counts once its author merges it.
          </Notice>
        </div>
      )}
      {rows.length === 0 ? (
        <EmptyState icon={InboxIcon} title="No request has been received" actions={<OpenButton />}>
          Follow a request link, or drop request files anywhere in the studio.
        </EmptyState>
      ) : (
        <QueueView
          label="Received requests"
          rows={rows}
          received
          actionsOf={(row) => (
            <IconButton icon={Trash2} label="Remove this request" onClick={() => void remove([row])} />
          )}
          previewOf={(row, onActed) => <ReceivedRequest row={row} onActed={onActed} />}
        />
      )}
      {sending && (
        <SendDialog
          what="decision"
          rows={replied}
          proposed={replied}
          packetOf={({ packet }) => answerTo(packet)}
          onClose={() => setSending(false)}
        />
      )}
    </Page>
  )
}

function ReceivedRequest({
  row: { key, packet, standing },
  onActed,
}: {
  row: ReceivedRow
  onActed: OnActed
}) {
  async function store(override: Override, report: string): Promise<void> {
    await addPackets([{ ...packet, override }])
    const reply = override.history?.at(-1)
    toast(report, { action: { label: 'Undo', run: () => void takeBackReply(key, reply?.id) } })
  }
  return (
    <>
      <AllowScript script={standing.rubric.script} />
      <RequestView
        standing={standing}
        override={packet.override}
        effects={packet.effects}
        observed={packet.observed}
      >
        <Panel title="Decision">
          <ReviewForm
            standing={standing}
            roles={['reviewer']}
            draftKey={key}
            store={store}
            onActed={onActed}
          />
        </Panel>
      </RequestView>
    </>
  )
}
