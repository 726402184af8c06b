import { ArrowRight } from 'lucide-react'
import { useMemo, type DependencyList, type ReactNode } from 'react'
import type { Proposal, SlotChange } from '#core/arrange/proposal'
import { chapterTitle, hasChapters } from '#core/ramp/chapters'
import { rampFindings } from '#core/ramp/findings'
import { UNMEASURED } from '#core/ramp/pace'
import { slotName, type Ramp } from '#core/ramp/ramp'
import type { Standing } from '#core/standing'
import { count } from '#core/text'
import type { Edit } from '#project/edit'
import { changeSlots } from '#project/edits/tracks'
import { keyOf } from '#project/project'
import { withoutAccepted } from '#project/waivers'
import { CurveChart } from '../../../components/curve/CurveChart'
import { ProposalVerdict } from '../../../components/ProposalVerdict'
import { TierBadge } from '../../../components/TierBadge'
import { Button } from '../../../kit/Button'
import { DataTable, type Column } from '../../../kit/DataTable'
import { Dialog } from '../../../kit/Dialog'
import { formatNumber } from '../../../kit/format'
import { Stack } from '../../../kit/Layout'
import { Notice } from '../../../kit/Notice'
import { Spinner } from '../../../kit/Progress'
import { useProject } from '../../../store/project'
import { afterPromotion } from '../../../store/promotion'
import { editWithUndo } from '../../../store/undoable'
import { useLiveTask, type Work } from '../../../store/useTask'
import { SawToothNotice, UnpinnedBossesNotice } from '../IntentNotices'
import styles from './arrange.module.css'

const MAX_LISTED = 200

export interface RampDialogProps {
  ramp: Ramp
  onClose: () => void
}

interface Search<Found> {
  /** Made for the present ramp and settings. Only this can be applied. */
  current?: Found
  /** It stays in view while a newer one is sought, so that nothing blinks. */
  latest?: Found
  error?: string
}

/** Seeks a proposal once the track is measured, and again whenever the ramp or the `settings` change. */
export function useProposal<Found>(
  ramp: Ramp,
  propose: Work<Found>,
  settings: DependencyList,
): Search<Found> {
  const inputs = [ramp, ...settings]
  const work: Work<{ found: Found; inputs: unknown[] }> = async (options) => ({
    found: await propose(options),
    inputs,
  })
  const { result, error } = useLiveTask(ramp.ranks.includes(UNMEASURED) ? undefined : work, inputs)
  const isCurrent = result?.inputs.every((input, at) => input === inputs[at])
  return { current: isCurrent ? result?.found : undefined, latest: result?.found, error }
}

interface Figure {
  header: string
  of: (standing: Standing) => number | undefined
}

const SCORE: Figure = { header: 'Score', of: ({ rating }) => rating?.score }

interface ProposalDialogProps extends RampDialogProps {
  verb: string
  description: string
  search: Search<Proposal>
  /** Shown under the summary. */
  notices?: ReactNode
  /** A figure to list for each slot that changes. */
  figure?: Figure
  /** Other work holds up the proposal. */
  busy?: boolean
  /** The settings. */
  children: ReactNode
}

/** Settings beside the track that they would give, with all that applying it would change or break. */
export function ProposalDialog({
  ramp,
  onClose,
  verb,
  description,
  search,
  notices,
  figure = SCORE,
  busy,
  children,
}: ProposalDialogProps) {
  const { current, latest, error } = search
  const shown = latest?.after ?? ramp
  const documents = useProject((project) => project.documents)
  const findings = useMemo(
    () => withoutAccepted({ documents }, latest?.findings ?? rampFindings(ramp)),
    [documents, latest, ramp],
  )
  const changed = useMemo(
    () => new Set(latest?.changes.map(({ to }) => latest.after.track.slots[to]!.id)),
    [latest],
  )

  function apply({ before: { track }, after, changes }: Proposal): void {
    const change: Edit = (draft) =>
      changeSlots(draft, keyOf(track.game, track.id), (slots) =>
        slots === track.slots ? after.track.slots : slots,
      )
    afterPromotion(change, (refused) => {
      if (refused.size === 0)
        editWithUndo(`${verb} a track`, change, `Changed ${count(changes.length, 'slot')}`)
    })
    onClose()
  }

  const footer = (
    <>
      {!current && !error && (
        <Spinner label={ramp.ranks.includes(UNMEASURED) ? 'Waiting for the measurements…' : 'Searching…'} />
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={busy || !current?.changes.length}
        onClick={() => current && apply(current)}
      >
        Apply
      </Button>
    </>
  )
  return (
    <Dialog
      title={`${verb} “${ramp.track.title}”`}
      description={description}
      size="xl"
      onClose={onClose}
      footer={footer}
    >
      <div className={styles.columns}>
        <Stack gap={4} className={styles.settings}>
          {children}
        </Stack>
        <Stack aria-busy={!current && !error} className={styles.preview}>
          <SawToothNotice ramp={ramp} />
          <UnpinnedBossesNotice ramp={ramp} />
          {error && <Notice tone="error">{error}</Notice>}
          {latest && <ProposalVerdict proposal={latest} />}
          {notices}
          <CurveChart
            bare
            title={changed.size > 0 ? 'As proposed' : 'As it is'}
            height={190}
            ramp={shown}
            findings={findings}
            selected={changed}
          />
          {latest && changed.size > 0 && <Changes proposal={latest} figure={figure} />}
        </Stack>
      </div>
    </Dialog>
  )
}

function Changes({ proposal: { before, after, changes }, figure }: { proposal: Proposal; figure: Figure }) {
  function figureOf({ to }: SlotChange): string {
    const value = after.standings[to] && figure.of(after.standings[to])
    return value === undefined ? '' : formatNumber(Math.round(value))
  }
  function chapterOf({ from, to }: SlotChange): ReactNode {
    const [was, now] = [before.track.slots[from ?? -1], after.track.slots[to]!]
    const title = chapterTitle({ name: now.chapter })
    if (!was || was.chapter === now.chapter) return title
    return (
      <span className={styles.crossing}>
        {chapterTitle({ name: was.chapter })} <ArrowRight role="img" aria-label="to" />{' '}
        <strong>{title}</strong>
      </span>
    )
  }
  const columns: Column<SlotChange>[] = [
    { header: 'Item', cell: ({ to }) => slotName(after, to) },
    {
      header: 'Tier',
      cell: ({ to }) => <TierBadge ladder={after.rubric.ladder} tier={after.standings[to]?.effectiveTier} />,
    },
    ...(hasChapters(after.chapters) ? [{ header: 'Chapter', cell: chapterOf }] : []),
    {
      header: 'From',
      cell: ({ from, isNew }) =>
        from === undefined ? 'The library' : `Slot ${from + 1}${isNew ? ', filled from the library' : ''}`,
    },
    { header: 'To', cell: ({ to }) => `Slot ${to + 1}` },
    { header: figure.header, numeric: true, cell: figureOf },
  ]
  return (
    <>
      <DataTable
        label="Changes"
        className={styles.changes}
        rows={changes.slice(0, MAX_LISTED)}
        columns={columns}
      />
      {changes.length > MAX_LISTED && (
        <p className="muted small">
          The first {MAX_LISTED} of {count(changes.length, 'change')} are listed.
        </p>
      )}
    </>
  )
}
