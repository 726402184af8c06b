import { lazy } from 'react'
import { isReviewFile } from '../../project/review/recognise'
import type { ItemSource } from '../games/view'

/** Takes a review file that was dropped anywhere on the studio. */
export const reviewSource: Pick<ItemSource, 'accepts' | 'Dialog'> = {
  accepts: isReviewFile,
  Dialog: lazy(() => import('./OpenDialog')),
}
