import { WandSparkles } from 'lucide-react'
import { useDeferredValue, useMemo, type ReactNode } from 'react'
import type { Finding } from '#core/finding'
import { remediesFor } from '#project/remedies'
import { Button } from '../../kit/Button'
import { Row } from '../../kit/Layout'
import { ToneIcon } from '../../kit/Notice'
import { useProject } from '../../store/project'
import { afterPromotion } from '../../store/promotion'
import { useRatings } from '../../store/ratings'
import { editWithUndo } from '../../store/undoable'
import styles from './findings.module.css'

/** A finding with the fixes on offer. `children` leads to its cause. */
export function FindingRow({ finding, children }: { finding: Finding; children: ReactNode }) {
  const project = useProject()
  const ratings = useRatings()
  const now = useMemo(() => ({ project, ratings, finding }), [project, ratings, finding])
  // Trying fixes on a long track takes a while, so an edit is drawn before its fixes are.
  const tried = useDeferredValue(now)
  const remedies = useMemo(() => remediesFor(tried.project, tried.ratings, tried.finding), [tried])
  return (
    <Row align="flex-start" className={styles.finding}>
      <ToneIcon tone={finding.severity} label={finding.severity === 'error' ? 'Error' : 'Warning'} />
      <div className={styles.body}>
        {children}
        {remedies.length > 0 && (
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
          </Row>
        )}
      </div>
    </Row>
  )
}
