import type { ReactNode } from 'react'
import { Link } from 'wouter'
import styles from './compare.module.css'

/** A link where the open project has the place, and plain text where it has not. */
export function LinkIf({ href, children }: { href: string | false; children: ReactNode }) {
  return href ? (
    <Link href={href} className={styles.link}>
      {children}
    </Link>
  ) : (
    <span>{children}</span>
  )
}
