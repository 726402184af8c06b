import { X } from 'lucide-react'
import type { Evidence } from '#core/override'
import { IconButton } from '../../kit/Button'
import { Row } from '../../kit/Layout'
import styles from './review.module.css'

/** Longer evidence, such as a trace, starts folded. */
const SHORT = 400

export function EvidenceList({
  evidence,
  onRemove,
}: {
  evidence: readonly Evidence[]
  onRemove?: (title: string) => void
}) {
  return evidence.map(({ title, text }, index) => (
    <Row gap={0} align="flex-start" key={index} className={styles.evidence}>
      <details open={!onRemove && text.length <= SHORT}>
        <summary>{title}</summary>
        <div tabIndex={0} className={text.length > SHORT ? styles.trace : styles.prose}>
          {text}
        </div>
      </details>
      {onRemove && (
        <IconButton size="sm" icon={X} label={`Remove “${title}”`} onClick={() => onRemove(title)} />
      )}
    </Row>
  ))
}
