import clsx from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './Badge.module.css'
import tones from './tones.module.css'

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'error'

export function Badge({
  tone = 'neutral',
  icon: Icon,
  children,
}: {
  tone?: Tone
  icon?: LucideIcon
  children: ReactNode
}) {
  return (
    <span className={clsx(styles.badge, tones[tone])}>
      {Icon && <Icon />}
      {children}
    </span>
  )
}
