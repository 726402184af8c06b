import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { usePageCatalogue } from '../catalogue/context'
import { invitationsTo } from '../catalogue/screen'
import { Button, LinkButton } from '../kit/Button'
import { EmptyState } from '../kit/Notice'
import { openImport } from '../routing/openImport'
import { paths } from '../routing/paths'

/** What a screen shows while the project has no items: the ways to get some. */
export function FirstSteps({
  icon,
  title,
  children,
}: {
  icon: LucideIcon
  title: string
  children: ReactNode
}) {
  const { screens } = usePageCatalogue()
  const actions = (
    <>
      <Button variant="primary" onClick={() => openImport()}>
        Import files
      </Button>
      {invitationsTo('measure', screens).map(({ label, href }) => (
        <LinkButton key={href} href={href}>
          {label}
        </LinkButton>
      ))}
      <LinkButton href={paths.library()}>Add other items</LinkButton>
    </>
  )
  return (
    <EmptyState icon={icon} title={title} actions={actions}>
      {children}
    </EmptyState>
  )
}
