import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useFeaturedSource } from '../catalogue/offers'
import { Button, LinkButton } from '../kit/Button'
import { EmptyState } from '../kit/Notice'
import { openDialog } from '../routing/openDialog'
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
  const actions = (
    <>
      <FeaturedSourceButton />
      <Button onClick={() => openImport()}>Import files</Button>
      <LinkButton href={paths.addGame}>Add a game</LinkButton>
    </>
  )
  return (
    <EmptyState icon={icon} title={title} actions={actions}>
      {children}
    </EmptyState>
  )
}

export function FeaturedSourceButton() {
  const source = useFeaturedSource()
  return (
    source && (
      <Button variant="primary" icon={source.icon} onClick={() => openDialog(source.Dialog)}>
        {source.label}
      </Button>
    )
  )
}
