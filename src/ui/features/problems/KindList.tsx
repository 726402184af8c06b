import clsx from 'clsx'
import { ChevronRight } from 'lucide-react'
import { useState } from 'react'
import { Link } from 'wouter'
import type { Finding } from '#core/finding'
import type { FindingKind } from '#core/finding-groups'
import { capitalise } from '#core/text'
import { Badge } from '../../kit/Badge'
import { formatNumber } from '../../kit/format'
import { causePath } from '../../routing/causePath'
import { paths, withQuery } from '../../routing/paths'
import { useQueryParam } from '../../routing/router'
import { useProject } from '../../store/project'
import { AcceptButton } from './AcceptButton'
import { FindingRow, SeverityIcon } from './FindingRow'
import styles from './findings.module.css'
import { Paged } from './Paged'
import { describePlaces } from './places'

/** Working out fixes takes a pass over the track for each trial, so only a few findings are drawn at once. */
const PAGE_SIZE = 10
const KINDS_PER_PAGE = 30
const MAX_UNFOLDED = 3

const reveal = (row: HTMLElement | null) => row?.scrollIntoView({ block: 'nearest' })

interface Look {
  /** In the ramp's narrow list: the selected slot, whose findings are always in view. */
  cursor?: number
}

interface KindListProps extends Look {
  label: string
  kinds: readonly FindingKind[]
  className?: string
}

/** Says each kind of finding once. One that is repeated opens to show its places. */
export function KindList({ label, kinds, cursor, className }: KindListProps) {
  const classes = clsx(styles.kinds, cursor !== undefined && styles.compact, className)
  return (
    <Paged label={label} entries={kinds} pageSize={KINDS_PER_PAGE} className={classes}>
      {(kind) =>
        kind.findings.length > 1 ? (
          <RepeatedKind key={kind.id} kind={kind} cursor={cursor} />
        ) : (
          <LinkedFinding key={kind.id} finding={kind.findings[0]!} name={kind.name} cursor={cursor} />
        )
      }
    </Paged>
  )
}

function RepeatedKind({ kind, cursor }: Look & { kind: FindingKind }) {
  const { name, severity, sentence, findings } = kind
  const project = useProject()
  const [chosen, setOpen] = useState<boolean>()
  const isOpen = chosen ?? (cursor === undefined && !sentence && findings.length <= MAX_UNFOLDED)
  const isCurrent = ({ slot }: Finding) => cursor !== undefined && slot === cursor
  const listed = isOpen ? findings : findings.filter(isCurrent)
  return (
    <li>
      <div className={styles.kind}>
        <button
          type="button"
          aria-expanded={isOpen}
          className={styles.toggle}
          onClick={() => setOpen(!isOpen)}
        >
          <SeverityIcon severity={severity} />
          <span className={styles.summary}>
            <span className={styles.heading}>
              <b>{name}</b> <Badge tone={severity}>{formatNumber(findings.length)}</Badge>
              <ChevronRight className={styles.chevron} />
            </span>{' '}
            {sentence && <span>{capitalise(sentence)} </span>}
            {!isOpen && (
              <span className="muted">
                {describePlaces(project, findings, cursor === undefined ? 10 : 3)}
              </span>
            )}
          </span>
        </button>
        <AcceptButton findings={findings} />
      </div>
      {listed.length > 0 && (
        <Paged
          label={name}
          entries={listed}
          pageSize={PAGE_SIZE}
          isKept={isCurrent}
          className={styles.members}
        >
          {(finding, at) => <LinkedFinding key={at} finding={finding} cursor={cursor} />}
        </Paged>
      )}
    </li>
  )
}

/** Without the `name` of its kind, it stands under that kind's heading. */
function LinkedFinding({ finding, name, cursor }: Look & { finding: Finding; name?: string }) {
  const { slot, message, code } = finding
  const cause = causePath(finding)
  const isCompact = cursor !== undefined
  const staysHere = isCompact && cause.startsWith(paths.ramp())
  const [view] = useQueryParam('view')
  const href = staysHere ? withQuery(cause, { view }) : cause
  const isCurrent = isCompact && slot === cursor
  return (
    <li ref={isCurrent ? reveal : undefined} className={clsx(isCurrent && styles.current)}>
      <FindingRow finding={finding} hasIcon={name !== undefined} isCompact={isCompact}>
        <Link href={href} replace={staysHere} className={styles.summary}>
          {name && !isCompact && (
            <span className={styles.heading}>
              <b>{name}</b> <code className="muted small">{code}</code>{' '}
            </span>
          )}
          <span>
            {slot !== undefined && <b className={styles.slot}>Slot {slot + 1}. </b>}
            {message}
          </span>
        </Link>
      </FindingRow>
    </li>
  )
}
