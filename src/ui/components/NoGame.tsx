import { FolderInput } from 'lucide-react'
import type { ReactNode } from 'react'
import { Page } from '../kit/Page'
import { FirstSteps } from './FirstSteps'
import { NotFound } from './NotFound'

interface NoGameProps {
  title: string
  /** The game that the address names. Without one, the project uses no game at all. */
  gameId: string | undefined
  actions?: ReactNode
}

/** Stands in for a screen that shows one game at a time, when there is none to show. */
export function NoGame({ title, gameId, actions }: NoGameProps) {
  if (gameId) return <NotFound what="game" />
  return (
    <Page title={title} actions={actions} fill>
      <FirstSteps icon={FolderInput} title="No levels yet">
        Drop your game’s files anywhere on this page. Each level is measured as it arrives.
      </FirstSteps>
    </Page>
  )
}
