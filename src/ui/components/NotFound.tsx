import { Compass } from 'lucide-react'
import type { ReactNode } from 'react'
import { LinkButton } from '../kit/Button'
import { EmptyState } from '../kit/Notice'
import { Page } from '../kit/Page'
import { paths } from '../routing/paths'

/** `what` is the thing that the address names: "item", "game". */
export function NotFound({ what = 'screen', children }: { what?: string; children?: ReactNode }) {
  const actions = (
    <>
      <LinkButton href={paths.home} variant="primary">
        Go home
      </LinkButton>
      <LinkButton href={paths.library()}>Open the library</LinkButton>
    </>
  )
  return (
    <Page title="Not found" fill>
      <EmptyState icon={Compass} title={`There is no such ${what}`} actions={actions}>
        {children ?? 'The link may be cut short, or belong to another project.'}
      </EmptyState>
    </Page>
  )
}
