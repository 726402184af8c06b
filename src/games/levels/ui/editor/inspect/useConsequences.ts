import { useMemo, useState } from 'react'
import type { Finding } from '#core/finding'
import type { Item } from '#core/item'
import type { Rating } from '#core/rating'
import { findingsOf } from '#project/findings'
import { tracksOf, type Project } from '#project/project'
import { standingOf } from '#project/standing'
import { useProject } from '#ui/store/project'
import { useMeasuring, useRatings } from '#ui/store/ratings'
import { useFindings } from '#ui/store/useFindings'
import { LEVELS } from '../../../game'

/** What is wrong now, and was not when the editor opened. */
export interface Broken {
  findings: Finding[]
  /** The level's override was approved, and the approval has gone stale. */
  approval: boolean
}

const nameOf = ({ code, trackId, slot, itemId }: Finding) => JSON.stringify([code, trackId, slot, itemId])

/** The score card already gives the verdict. */
const SHOWN_ELSEWHERE = ['item/invalid', 'item/unsolvable', 'item/undecided']

export function useConsequences(item: Item, rating: Rating | undefined): Broken {
  const project = useProject()
  const ratings = useRatings()
  const findings = useFindings()
  const settled = useMeasuring() === 0
  const [opened] = useState({ project, item })
  const [known, setKnown] = useState<Set<string>>()
  if (!known && settled) setKnown(new Set(findingsOf(opened.project, ratings).map(nameOf)))

  const now = useMemo(() => {
    if (!rating || !known) return undefined
    const approved = standingOf(opened.project, opened.item, ratings(opened.item)).status === 'approved'
    const approval = approved && standingOf(project, item, rating).status === 'stale'
    const fresh = findingsAbout(project, item, findings).filter(
      (finding) => !known.has(nameOf(finding)) && !(approval && finding.code === 'override/review-required'),
    )
    return { findings: fresh, approval }
  }, [project, item, rating, ratings, findings, known, opened])

  // While the level is being measured nothing is known to be wrong, and the list would blink.
  const [last, setLast] = useState<Broken>({ findings: [], approval: false })
  if (now && now !== last) setLast(now)
  return now ?? last
}

function findingsAbout(project: Project, item: Item, findings: Finding[]): Finding[] {
  const tracks = tracksOf(project, LEVELS).filter(({ slots }) =>
    slots.some(({ itemId }) => itemId === item.id),
  )
  return findings.filter(
    ({ code, gameId, itemId, trackId }) =>
      gameId === LEVELS &&
      !SHOWN_ELSEWHERE.includes(code) &&
      (itemId === item.id || tracks.some(({ id }) => id === trackId)),
  )
}
