import { WandSparkles } from 'lucide-react'
import { useDeferredValue, useMemo, type ReactNode } from 'react'
import type { Finding, Severity } from '#core/finding'
import { remediesFor } from '#project/remedies'
import { Badge } from '../../kit/Badge'
import { Button } from '../../kit/Button'
import { Row } from '../../kit/Layout'
import { ToneIcon } from '../../kit/Notice'
import { useProject } from '../../store/project'
import { afterPromotion } from '../../store/promotion'
import { useRatings } from '../../store/ratings'
import { editWithUndo } from '../../store/undoable'
import { AcceptButton } from './AcceptButton'
import styles from './findings.module.css'

interface FindingRowProps {
  finding: Finding
  hasIcon?: boolean
  /** For a narrow list, which has no room beside the text. */
  isCompact?: boolean
  isAccepted?: boolean
  /** What is said of it. */
  children: ReactNode
}

export function SeverityIcon({ severity }: { severity: Severity }) {
  return <ToneIcon tone={severity} label={severity === 'error' ? 'Error' : 'Warning'} />
}

/** A finding with the fixes on offer. */
export function FindingRow({ finding, hasIcon = true, isCompact, isAccepted, children }: FindingRowProps) {
  const project = useProject()
  const ratings = useRatings()
  const now = useMemo(() => ({ project, ratings, finding }), [project, ratings, finding])
  // Trying fixes on a long track takes a while, so an edit is drawn before its fixes are.
  const tried = useDeferredValue(now)
  const remedies = useMemo(() => remediesFor(tried.project, tried.ratings, tried.finding), [tried])
  const accept = isAccepted ? <Badge tone="success">Accepted</Badge> : <AcceptButton findings={[finding]} />
  return (
    <div className={styles.finding}>
      {hasIcon && <SeverityIcon severity={finding.severity} />}
      <div className={styles.body}>
        {children}
        {(remedies.length > 0 || (isCompact && finding.severity === 'warning')) && (
          <Row wrap gap={1} role="group" aria-label="Fixes">
            {remedies.map(({ label, edit }) => (
              <Button
                key={label}
                size="sm"
                icon={WandSparkles}
                className={styles.fix}
                onClick={() =>
                  tried.project === project &&
                  afterPromotion(
                    edit,
                    (refused) => refused.size === 0 && editWithUndo(label, edit, `Fixed: ${label}`),
                  )
                }
              >
                {label}
              </Button>
            ))}
            {isCompact && accept}
          </Row>
        )}
      </div>
      {!isCompact && accept}
    </div>
  )
}
