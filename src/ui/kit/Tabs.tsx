import { Tabs as Radix } from 'radix-ui'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import styles from './Tabs.module.css'

interface TabsProps<T extends string> {
  label: string
  value: T
  onChange: (value: T) => void
  tabs: readonly { value: T; label: ReactNode; count?: number }[]
  /** The content of the chosen tab. */
  children: ReactNode
}

export function Tabs<T extends string>({ label, value, onChange, tabs, children }: TabsProps<T>) {
  return (
    <Radix.Root className={styles.tabs} value={value} onValueChange={(chosen) => onChange(chosen as T)}>
      <Radix.List className={styles.list} aria-label={label}>
        {tabs.map((tab) => (
          <Radix.Trigger key={tab.value} value={tab.value} className={styles.tab}>
            {tab.label}
            {tab.count !== undefined && (
              <span className={styles.count}> {tab.count.toLocaleString('en-US')}</span>
            )}
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content value={value} className={styles.content}>
        {children}
      </Radix.Content>
    </Radix.Root>
  )
}

interface LinkTabsProps {
  label: string
  links: readonly { href: string; label: ReactNode; current: boolean }[]
}

/** Tabs that each have a URL of their own. */
export function LinkTabs({ label, links }: LinkTabsProps) {
  return (
    <nav className={styles.list} aria-label={label}>
      {links.map((link) => (
        <Link
          key={link.href}
          href={link.href}
          className={styles.tab}
          aria-current={link.current ? 'page' : undefined}
        >
          {link.label}
        </Link>
      ))}
    </nav>
  )
}
