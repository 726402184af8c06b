import { useState } from 'react'
import type { Rating } from '#core/rating'

export interface RatingTrail<Subject, R extends Rating> {
  /** The newest rating with what it is of, which stays on screen while the next is measured. */
  latest?: { subject: Subject; rating: R }
  /** The last solved rating from before the newest step. */
  before?: R
}

/** Follows the rating of something that is being edited. Each new `subject` is a step, unless `isSameStep` says not. */
export function useRatingTrail<Subject, R extends Rating>(
  subject: Subject,
  rating: R | undefined,
  isSameStep?: (earlier: Subject, later: Subject) => boolean,
): RatingTrail<Subject, R> {
  const [kept, keep] = useState<RatingTrail<Subject, R> & { subject: Subject; solved?: R }>({ subject })
  let trail = kept
  if (subject !== trail.subject) {
    trail = { ...trail, subject, before: isSameStep?.(trail.subject, subject) ? trail.before : trail.solved }
  }
  if (rating && (rating !== trail.latest?.rating || subject !== trail.latest.subject)) {
    trail = {
      ...trail,
      latest: { subject, rating },
      solved: rating.verdict === 'solved' ? rating : trail.solved,
    }
  }
  if (trail !== kept) keep(trail)
  return trail
}
