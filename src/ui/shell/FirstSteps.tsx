import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, LinkButton } from '../kit/Button'
import { EmptyState } from '../kit/Notice'
import { openImport } from '../projects/actions'
import { paths } from './paths'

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
      <Button variant="primary" onClick={() => openImport()}>
        Import files
      </Button>
      <LinkButton href={paths.editor()}>Draw a level</LinkButton>
      <LinkButton href={paths.library()}>Add other items</LinkButton>
    </>
  )
  return (
    <EmptyState icon={icon} title={title} actions={actions}>
      {children}
    </EmptyState>
  )
}
