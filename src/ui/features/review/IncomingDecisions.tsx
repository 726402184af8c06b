import { ArrowRight, GitMerge, Inbox as InboxIcon } from 'lucide-react'
import { useMemo } from 'react'
import { Link } from 'wouter'
import { isDecision } from '#core/review'
import { labelOf } from '#core/term'
import { count } from '#core/text'
import { applyMerges, isNew, planMerge, rampChangesOf, uncountedIn, type Merge } from '#project/decisions'
import { itemKey } from '#project/project'
import { decisionsIn, type Inbox } from '#project/review/inbox'
import type { DecisionPacket } from '#project/review/packet'
import { Button, LinkButton } from '../../kit/Button'
import { Panel, Row, Stack } from '../../kit/Layout'
import { EmptyState, Notice, ProblemList } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { toast } from '../../kit/toast'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { addPackets, removePackets } from '../../store/inbox'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { editWithUndo } from '../../store/undoable'
import { History } from './History'
import { InboxNotices } from './InboxNotices'
import { OpenButton } from './OpenDialog'
import { requestPath } from './paths'
import { RampNotes } from './RequestView'
import styles from './review.module.css'
import { EffectNotice, StatusBadge } from './Status'

/** Reviewers' answers, previewed before they join the histories in one step. */
export function IncomingDecisions({ inbox }: { inbox: Inbox }) {
  const project = useProject()
  const ratings = useRatings()
  const { packets, merges, strays, problems, ramps } = useMemo(() => {
    const held = decisionsIn(inbox)
    const plan = planMerge(project, ratings, held)
    return { ...plan, packets: held, ramps: rampChangesOf(project, ratings, plan.merges) }
  }, [project, ratings, inbox])
  const fresh = merges.filter(isNew).toSorted((a, b) => a.after.item.name.localeCompare(b.after.item.name))
  const known = merges.filter((merge) => !isNew(merge))
  const decisions = fresh.flatMap(({ events }) => events).filter(({ kind }) => isDecision(kind)).length
  const what = decisions > 1 ? count(decisions, 'decision') : decisions ? 'the decision' : 'the comments'

  function merge(): void {
    editWithUndo(`Merge ${what}`, (draft) => applyMerges(draft, fresh), `Merged ${what}`)
    const sole = fresh.length === 1 ? fresh[0]?.after : undefined
    navigate(sole?.status ? requestPath(sole.item) : paths.review)
  }
  async function discard(some: readonly DecisionPacket[]): Promise<void> {
    await removePackets(some)
    toast('Discarded the decisions', { action: { label: 'Undo', run: () => void addPackets(some) } })
    if (some.length === packets.length) navigate(paths.review)
  }
  const measuring = fresh.some(({ after }) => !after.rating)
  const actions = packets.length > 0 && (
    <>
      {strays.length > 0 && strays.length < packets.length && (
        <Button onClick={() => void discard(strays)}>Discard what cannot be merged</Button>
      )}
      <Button onClick={() => void discard(packets)}>Discard all</Button>
      {fresh.length > 0 && (
        <Button variant="primary" icon={GitMerge} disabled={measuring} onClick={merge}>
          Merge {what}
        </Button>
      )}
    </>
  )
  return (
    <Page
      title="Decisions"
      parent={{ label: 'Review', href: paths.review }}
      description={fresh.length > 0 && 'This is what each will do. Nothing changes until you merge them.'}
      actions={actions}
    >
      <InboxNotices />
      <ProblemList title="These cannot be merged here" problems={problems} />
      {packets.length === 0 && (
        <EmptyState icon={InboxIcon} title="No decision waits" actions={<OpenButton />}>
          Open the link or the files that your reviewers sent back.
        </EmptyState>
      )}
      {ramps.length > 0 && (
        <Panel title="Effect on tracks" description="Of all these decisions together.">
          {ramps.map(({ track, broken, mended }) => (
            <Stack gap={1} key={itemKey(track)}>
              <Link href={paths.ramp(track.game, track.id)}>{track.title}</Link>
              <RampNotes broken={broken} mended={mended} />
            </Stack>
          ))}
        </Panel>
      )}
      {fresh.map((one) => (
        <Outcome key={itemKey(one.after.item)} merge={one} />
      ))}
      {known.length > 0 && <AlreadyMerged merges={known} />}
    </Page>
  )
}

function Outcome({ merge }: { merge: Merge }) {
  const { events, before, after } = merge
  const tierOf = ({ rubric, effectiveTier }: Merge['after']) =>
    labelOf(rubric.ladder, effectiveTier ?? 'no tier')
  const statuses = after.status && (
    <Row wrap gap={1}>
      <StatusBadge standing={before} />
      <ArrowRight role="img" aria-label="becomes" className="muted" />
      <StatusBadge standing={after} />
    </Row>
  )
  return (
    <Panel title={after.item.name} actions={statuses}>
      <div className={styles.outcome}>
        <History events={events} ladder={after.rubric.ladder} label={`Replies on “${after.item.name}”`} />
        <Stack gap={2}>
          {[...uncountedIn(merge)].map(([{ id, by }, why]) => (
            <Notice key={id} tone="warning">
              An answer by {by} will join the history, but will not count. {why}
            </Notice>
          ))}
          <EffectNotice standing={after}>
            {before.effectiveTier === after.effectiveTier
              ? `Its tier stays ${tierOf(after)}`
              : `Its tier goes from ${tierOf(before)} to ${tierOf(after)}`}
          </EffectNotice>
        </Stack>
      </div>
    </Panel>
  )
}

function AlreadyMerged({ merges }: { merges: readonly Merge[] }) {
  const sole = merges.length === 1 ? merges[0]?.after : undefined
  const open = sole?.status && (
    <LinkButton size="sm" href={requestPath(sole.item)}>
      Open the review
    </LinkButton>
  )
  return (
    <Notice tone="neutral" actions={open} title={merges.map(({ after }) => after.item.name).join(', ')}>
      {sole ? 'This decision is' : 'These decisions are'} already in the history, so nothing changes.
    </Notice>
  )
}
