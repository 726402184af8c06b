import { useMemo, useState } from 'react'
import { rate } from '#core/rating'
import { ok } from '#core/result'
import {
  decisionPacket,
  rubricOfRequest,
  standingOfRequest,
  type RequestPacket,
} from '#project/review/packet'
import { AllowScript } from '../../components/AllowScript'
import { Panel } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { paths } from '../../routing/paths'
import { measureUnder } from '../../store/measurements'
import { useProject } from '../../store/project'
import { useScriptAllowed } from '../../store/scripts'
import { useLiveTask } from '../../store/useTask'
import { showPacket } from './opened'
import { RequestView } from './RequestView'
import { ReviewForm } from './ReviewForm'
import { SendButtons } from './SendButtons'
import { StatusBadge } from './Status'

/** A request from another project. It is measured again here, and the open project is never touched. */
export function GuestRequest({ packet }: { packet: RequestPacket }) {
  // Each reply gives a new packet, but the item and the model stay those that arrived.
  const [arrived] = useState(packet)
  const catalogue = useProject((project) => project.catalogue)
  const rubric = rubricOfRequest(catalogue, arrived)
  const allowed = useScriptAllowed(rubric.script)
  const { result: rating, error } = useLiveTask(
    async ({ signal }) => {
      const [measurement] = await measureUnder(rubric, [arrived.item.content], { signal, priority: 'urgent' })
      return measurement && rate(rubric, measurement)
    },
    [arrived, allowed],
  )
  const { override } = packet
  const standing = useMemo(
    () => standingOfRequest(catalogue, { ...arrived, override }, rating),
    [catalogue, arrived, override, rating],
  )
  const reply = decisionPacket(packet)
  return (
    <Page
      title={packet.item.name}
      parent={{ label: 'Review', href: paths.review }}
      meta={<StatusBadge standing={standing} />}
      description={`A request from “${packet.project}”. Nothing here touches the project in this browser.`}
    >
      {error && <Notice tone="error">{error}</Notice>}
      <AllowScript script={rubric.script} />
      <RequestView
        standing={standing}
        override={override}
        effects={packet.effects}
        observed={packet.observed}
      >
        <Panel title="Decision">
          <ReviewForm
            standing={standing}
            roles={['reviewer']}
            onAct={(replied) => showPacket(ok({ ...packet, override: replied }), { replace: true })}
          />
        </Panel>
        {reply && (
          <Panel
            title="Send it back"
            description="Your answer counts once the author opens it and merges it."
          >
            <SendButtons what="decision" packet={() => reply} />
          </Panel>
        )}
      </RequestView>
    </Page>
  )
}
