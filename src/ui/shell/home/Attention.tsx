import { CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { count } from '#core/text'
import { useWaiting } from '../../features/review/screen'
import type { Tone } from '../../kit/Badge'
import { LinkButton } from '../../kit/Button'
import { Panel } from '../../kit/Layout'
import { EmptyState, ToneIcon } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { causePath } from '../../routing/causePath'
import { paths } from '../../routing/paths'
import { useProject } from '../../store/project'
import { useMeasuring } from '../../store/ratings'
import { useFindings } from '../../store/useFindings'
import styles from './Attention.module.css'

const MAX_ROWS = 5

/** The project's health: errors first, then the reviews that wait, then warnings. */
export default function Attention() {
  const project = useProject()
  const findings = useFindings()
  const measuring = useMeasuring()
  const errors = findings.filter(({ severity }) => severity === 'error')
  const warnings = findings.filter(({ severity }) => severity === 'warning')
  const waiting = useWaiting()

  const shown = [...errors, ...warnings].slice(0, waiting > 0 ? MAX_ROWS - 1 : MAX_ROWS)
  const rows = shown.map((finding, at) => (
    <Concern key={at} tone={finding.severity} href={causePath(finding)}>
      {finding.message}
    </Concern>
  ))
  if (waiting > 0) {
    rows.splice(
      errors.length,
      0,
      <Concern key="waiting" tone="info" href={paths.review}>
        {count(waiting, 'override waits', 'overrides wait')} for a reviewer.
      </Concern>,
    )
  }
  return (
    <Panel
      flush
      title="Needs attention"
      description={`${errors.length > 0 ? count(errors.length, 'error') : 'No errors'}, ${warnings.length > 0 ? count(warnings.length, 'warning') : 'no warnings'}${measuring > 0 ? ' so far' : ''}`}
      actions={
        findings.length > 0 && (
          <LinkButton size="sm" variant="ghost" href={paths.problems}>
            All problems
          </LinkButton>
        )
      }
      className={styles.attention}
    >
      {measuring > 0 && (
        <div className={styles.measuring}>
          <Progress
            label={`Measuring ${count(measuring, 'item')}`}
            done={project.items.size - measuring}
            total={project.items.size}
          />
        </div>
      )}
      {rows.length > 0 && <ul>{rows}</ul>}
      {rows.length === 0 && measuring === 0 && (
        <EmptyState icon={CircleCheck} title="Nothing is waiting">
          Broken ramps, stale labels and open reviews show up here.
        </EmptyState>
      )}
    </Panel>
  )
}

function Concern({ tone, href, children }: { tone: Tone; href: string; children: ReactNode }) {
  return (
    <li>
      <Link href={href}>
        <ToneIcon tone={tone} label={tone === 'info' ? undefined : tone} />
        <span>{children}</span>
      </Link>
    </li>
  )
}
