import { ClipboardCheck, FileInput } from 'lucide-react'
import { lazy } from 'react'
import { reviewQueue } from '../../../project/review/queue'
import { reviewSource } from '../../review/source'
import { openDialog } from '../../shell/openDialog'
import { paths } from '../../shell/paths'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import type { Screen } from '../screen'

function useWaiting(): number {
  return reviewQueue(useProject(), useRatings()).filter(({ status }) => status === 'requested').length
}

export const screen: Screen = {
  routes: ['/review/:game?/:id?'],
  Component: lazy(() => import('./ReviewScreen')),
  rail: {
    label: 'Review',
    icon: ClipboardCheck,
    href: paths.review,
    group: 'sequence',
    order: 1,
    useCount: useWaiting,
  },
  commands: () => [
    {
      label: 'Open a review request or decision',
      icon: FileInput,
      run: () => openDialog(reviewSource.Dialog),
    },
  ],
}
