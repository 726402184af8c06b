import clsx from 'clsx'
import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Problem } from '#core/result'
import type { Tone } from './Badge'
import { Row, Stack } from './Layout'
import styles from './Notice.module.css'
import tones from './tones.module.css'

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  error: CircleAlert,
}

/** Each tone has a shape as well as a colour. Give `label` where no text beside it says the same. */
export function ToneIcon({ tone, label }: { tone: Tone; label?: string }) {
  const Icon = ICONS[tone]
  return (
    <Icon className={clsx(styles.icon, tones[tone])} {...(label && { role: 'img', 'aria-label': label })} />
  )
}

interface NoticeProps {
  tone?: Tone
  title?: ReactNode
  actions?: ReactNode
  children?: ReactNode
}

export function Notice({ tone = 'info', title, actions, children }: NoticeProps) {
  return (
    <Row
      wrap
      align="flex-start"
      role={tone === 'error' ? 'alert' : 'status'}
      className={clsx(styles.notice, tones[tone])}
    >
      <ToneIcon tone={tone} />
      <div className={styles.text}>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {actions && (
        <Row wrap className={styles.actions}>
          {actions}
        </Row>
      )}
    </Row>
  )
}

interface ProblemListProps {
  problems: readonly Problem[]
  tone?: Tone
  title?: ReactNode
  limit?: number
}

/** What is wrong with an input: the place, the cause and the fix of each problem. Nothing, if there is none. */
export function ProblemList({ problems, tone = 'error', title, limit = 12 }: ProblemListProps) {
  if (problems.length === 0) return null
  return (
    <Notice tone={tone} title={title}>
      <ul className={styles.problems}>
        {problems.slice(0, limit).map(({ file, place, cause, fix }, index) => (
          <li key={index}>
            {(file || place) && <code>{[file, place].filter(Boolean).join(', ')}: </code>}
            {/[.?!]$/.test(cause) ? cause : `${cause}.`} {fix}
          </li>
        ))}
        {problems.length > limit && <li>And {(problems.length - limit).toLocaleString('en-US')} more.</li>}
      </ul>
    </Notice>
  )
}

interface EmptyStateProps {
  icon: LucideIcon
  title: string
  actions?: ReactNode
  /** What to do next. */
  children?: ReactNode
}

export function EmptyState({ icon: Icon, title, actions, children }: EmptyStateProps) {
  return (
    <Stack gap={1} className={styles.empty}>
      <span className={styles.emblem}>
        <Icon />
      </span>
      <strong>{title}</strong>
      {children && <div className="muted">{children}</div>}
      {actions && (
        <Row wrap justify="center" className={styles.next}>
          {actions}
        </Row>
      )}
    </Stack>
  )
}
