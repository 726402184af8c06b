import { Eraser, RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { kindName } from '#core/finding-groups'
import { groupBy } from '#core/group'
import { count } from '#core/text'
import { removeWaivers } from '#project/edits/waivers'
import { LAPSES, type Lapsed } from '#project/lapsed-waivers'
import type { Accepted, Waiver } from '#project/waivers'
import { Button } from '../../kit/Button'
import { formatNumber } from '../../kit/format'
import { Panel } from '../../kit/Layout'
import { ToneIcon } from '../../kit/Notice'
import { causePath } from '../../routing/causePath'
import { useProject } from '../../store/project'
import { editWithUndo } from '../../store/undoable'
import styles from './findings.module.css'
import { Paged } from './Paged'
import { sectionTitle } from './places'

const PAGE_SIZE = 10

function reopen(accepted: readonly Accepted[]): void {
  const what = count(accepted.length, 'warning')
  const stored = accepted.flatMap(({ waivers }) => waivers)
  editWithUndo(`Reopen ${what}`, (draft) => removeWaivers(draft, stored), `Reopened ${what}`)
}

function clear(lapsed: readonly Lapsed[]): void {
  const what = count(lapsed.length, 'lapsed waiver')
  editWithUndo(`Clear ${what}`, (draft) => removeWaivers(draft, lapsed), `Cleared ${what}`)
}

/** Warnings that were accepted together stand together, under who accepted them and why. */
export function AcceptedPanel({ accepted }: { accepted: readonly Accepted[] }) {
  const project = useProject()
  const batches = groupBy(accepted, ({ finding: { gameId, trackId, code }, waivers }) =>
    JSON.stringify([gameId, trackId, code, waivers.map(({ value }) => [value.by, value.reason])]),
  )
  return (
    <Panel flush title="Accepted as intended" description="These warnings do not count, here or in CI.">
      <Paged label="Accepted warnings" entries={[...batches]} pageSize={PAGE_SIZE} className={styles.kinds}>
        {([key, batch]) => {
          const { finding, waivers } = batch[0]!
          return (
            <li key={key}>
              <div className={styles.finding}>
                <ToneIcon tone="success" />
                <div className={styles.body}>
                  <Heading code={finding.code}>{sectionTitle(project, finding)}</Heading>
                  {waivers.map(({ id, value }) => (
                    <Reason key={id} waiver={value} />
                  ))}
                </div>
                {batch.length > 1 && (
                  <Button size="sm" variant="ghost" icon={RotateCcw} onClick={() => reopen(batch)}>
                    Reopen all {formatNumber(batch.length)}
                  </Button>
                )}
              </div>
              <Paged label={kindName(finding.code)} entries={batch} pageSize={3} className={styles.members}>
                {(each) => <AcceptedRow key={each.waivers[0]!.id} accepted={each} />}
              </Paged>
            </li>
          )
        }}
      </Paged>
    </Panel>
  )
}

function AcceptedRow({ accepted }: { accepted: Accepted }) {
  const { slot, message } = accepted.finding
  return (
    <li className={styles.finding}>
      <div className={styles.body}>
        <Link href={causePath(accepted.finding)}>
          {slot !== undefined && <b className={styles.slot}>Slot {slot + 1}. </b>}
          {message}
        </Link>
      </div>
      <Button size="sm" variant="ghost" icon={RotateCcw} onClick={() => reopen([accepted])}>
        Reopen
      </Button>
    </li>
  )
}

export function LapsedPanel({ lapsed }: { lapsed: readonly Lapsed[] }) {
  const project = useProject()
  return (
    <Panel
      flush
      title="Lapsed waivers"
      description="These accept nothing any more. One holds again if the change is taken back."
      actions={
        lapsed.length > 1 && (
          <Button size="sm" icon={Eraser} onClick={() => clear(lapsed)}>
            Clear all {formatNumber(lapsed.length)}
          </Button>
        )
      }
    >
      <Paged label="Lapsed waivers" entries={lapsed} pageSize={PAGE_SIZE} className={styles.kinds}>
        {(each) => (
          <li key={each.id} className={styles.finding}>
            <ToneIcon tone="neutral" />
            <div className={styles.body}>
              <Heading code={each.value.code}>{sectionTitle(project, each.value)}</Heading>
              <span className="muted">It was for: {each.value.message}</span>
              <Reason waiver={each.value} />
              {each.successor ? (
                <Link href={causePath(each.successor)}>{LAPSES[each.why]}</Link>
              ) : (
                LAPSES[each.why]
              )}
            </div>
            <Button size="sm" variant="ghost" icon={Eraser} onClick={() => clear([each])}>
              Clear
            </Button>
          </li>
        )}
      </Paged>
    </Panel>
  )
}

function Heading({ code, children }: { code: string; children: ReactNode }) {
  return (
    <span className={styles.heading}>
      <b>{kindName(code)}</b> <span className="muted small">{children}</span>
    </span>
  )
}

function Reason({ waiver: { by, reason } }: { waiver: Waiver }) {
  return (
    <span className={styles.reason}>
      <b>{by}:</b> {reason}
    </span>
  )
}
