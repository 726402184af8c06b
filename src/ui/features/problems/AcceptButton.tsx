import { Check } from 'lucide-react'
import { lazy } from 'react'
import type { Finding } from '#core/finding'
import { Button } from '../../kit/Button'
import { formatNumber } from '../../kit/format'
import { openDialog } from '../../routing/openDialog'

const AcceptDialog = lazy(() => import('./AcceptDialog'))

/** Errors get no such button. */
export function AcceptButton({ findings }: { findings: readonly Finding[] }) {
  if (findings.some(({ severity }) => severity === 'error')) return null
  return (
    <Button size="sm" variant="ghost" icon={Check} onClick={() => openDialog(AcceptDialog, { findings })}>
      {findings.length > 2
        ? `Accept all ${formatNumber(findings.length)}`
        : findings.length > 1
          ? 'Accept both'
          : 'Accept'}
    </Button>
  )
}
