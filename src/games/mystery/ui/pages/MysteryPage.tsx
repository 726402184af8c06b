import type { ReactNode } from 'react'
import { Page } from '#ui/kit/Page'
import { LinkTabs } from '#ui/kit/Tabs'
import { mysteryPaths } from '../paths'

const TABS = { Cases: mysteryPaths.cases, Tiers: mysteryPaths.tiers, Schedule: mysteryPaths.schedule() }

interface MysteryPageProps {
  tab: keyof typeof TABS
  description: string
  actions: ReactNode
  children: ReactNode
}

export function MysteryPage({ tab, children, ...page }: MysteryPageProps) {
  const links = Object.entries(TABS).map(([label, href]) => ({ label, href, current: label === tab }))
  return (
    <Page title={`Mystery ${tab.toLowerCase()}`} {...page}>
      <LinkTabs label="Mystery" links={links} />
      {children}
    </Page>
  )
}
