import { ClipboardCheck, FileInput } from 'lucide-react'
import { lazy } from 'react'
import { reviewQueue } from '#project/review/queue'
import { isReviewFile } from '#project/review/recognise'
import { preloadable } from '../../catalogue/preloading'
import type { Screen } from '../../catalogue/screen'
import { openDialog } from '../../routing/openDialog'
import { paths } from '../../routing/paths'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'

const OpenDialog = lazy(() => import('./OpenDialog'))

export function useWaiting(): number {
  return reviewQueue(useProject(), useRatings()).filter(({ status }) => status === 'requested').length
}

export const screen: Screen = {
  routes: ['/review/:game?/:id?'],
  help: 'review',
  ...preloadable(() => import('./ReviewScreen')),
  rail: {
    label: 'Review',
    icon: ClipboardCheck,
    href: paths.review,
    group: 'sequence',
    order: 1,
    useCount: useWaiting,
  },
  source: {
    fileKind: 'A review request or decision',
    accepts: isReviewFile,
    isCertain: true,
    Dialog: OpenDialog,
  },
  commands: () => [
    {
      label: 'Open a review request or decision',
      icon: FileInput,
      run: () => openDialog(OpenDialog),
    },
  ],
}
