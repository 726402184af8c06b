import { isNew, planMerge } from '#project/decisions'
import type { Project } from '#project/project'
import { decisionsIn, packetKey, receive, type Inbox } from '#project/review/inbox'
import { joinDeliveries, undelivered, type Delivery, type Packet } from '#project/review/packet'
import { FILE_TOO_LARGE, MAX_FILE_BYTES, parseReviewFile } from '#project/review/transport'
import { withQuery } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { changeInbox, useInbox, withoutPackets } from '../../store/inbox'
import { currentProject } from '../../store/project'
import { DECISIONS_PATH, RECEIVED_PATH } from './paths'

/** The decisions that the open project can still take in. */
export function pendingDecisions(inbox: Inbox, project: Project): Packet[] {
  const { merges } = planMerge(project, () => undefined, decisionsIn(inbox))
  return merges.filter(isNew).flatMap(({ packets }) => packets)
}

/** Takes in what was opened, and shows it. New decisions join those that wait, and push out those that are done. */
export async function deliver(delivery: Delivery, { replace = false } = {}): Promise<void> {
  const requests = delivery.packets.filter(({ kind }) => kind === 'request')
  const hasDecisions = requests.length < delivery.packets.length
  await changeInbox((inbox) => {
    const { merges } = planMerge(currentProject(), () => undefined, hasDecisions ? decisionsIn(inbox) : [])
    const done = merges.filter((merge) => !isNew(merge)).flatMap(({ packets }) => packets)
    return receive(withoutPackets(inbox, done), delivery.packets)
  })
  useInbox.setState({ delivery })
  const keys = new Set(requests.map(packetKey))
  const [at] = keys.size === 1 ? keys : []
  navigate(hasDecisions && keys.size === 0 ? DECISIONS_PATH : withQuery(RECEIVED_PATH, { at }), { replace })
}

export async function openReviewFiles(files: readonly File[]): Promise<void> {
  const deliveries: Delivery[] = []
  for (const file of files) {
    const { packets, problems } = await readReviewFile(file)
    deliveries.push({ packets, problems: problems.map((problem) => ({ ...problem, file: file.name })) })
  }
  await deliver(joinDeliveries(deliveries))
}

async function readReviewFile(file: File): Promise<Delivery> {
  if (file.size > MAX_FILE_BYTES) return undelivered(FILE_TOO_LARGE)
  const bytes = await file.arrayBuffer().catch(() => undefined)
  if (!bytes) return undelivered({ cause: 'The file could not be read' })
  return parseReviewFile(currentProject().catalogue, new Uint8Array(bytes))
}
