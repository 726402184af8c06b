import { useMemo } from 'react'
import { likelyChapters } from '#core/ramp/chapter-sources'
import { chaptersOf } from '#core/ramp/chapters'
import { unpinnedBosses } from '#core/ramp/columns'
import { forbiddenDrops } from '#core/ramp/pace'
import type { Ramp } from '#core/ramp/ramp'
import { setPin } from '#core/ramp/slots'
import { count } from '#core/text'
import { Button } from '../../kit/Button'
import { Notice } from '../../kit/Notice'
import { editSlots } from './editSlots'
import { savePolicy } from './PolicyDialog'

function Offer({ question, answer, onAccept }: { question: string; answer: string; onAccept: () => void }) {
  const button = (
    <Button size="sm" onClick={onAccept}>
      {answer}
    </Button>
  )
  return <Notice actions={button}>{question}</Notice>
}

/** Where forbidden drops look like a saw-tooth, offers the chapters that they open, and then the reset at each. */
export function SawToothNotice({ ramp }: { ramp: Ramp }) {
  const { rampPolicy } = ramp.rubric.model
  const likely = useMemo(() => likelyChapters(ramp), [ramp])
  const drops = useMemo(() => {
    const dropping = forbiddenDrops(ramp)
    return ramp.chapters.filter(({ start }) => dropping.has(start)).length
  }, [ramp])
  if (likely) {
    const chapters = count(chaptersOf(likely.slots).length, 'chapter')
    return (
      <Offer
        key="chapters"
        question={`This looks like a saw-tooth. ${likely.label} would give ${chapters}, and ${likely.drops} of them open with a drop.`}
        answer={`Make ${chapters}`}
        onAccept={() => editSlots(ramp, 'Make chapters', likely.slots, `The track now has ${chapters}.`)}
      />
    )
  }
  if (rampPolicy.resetAtChapters || drops === 0) return null
  return (
    <Offer
      key="reset"
      question={`${count(drops, 'chapter opens', 'chapters open')} with a drop that the policy forbids. Is this saw-tooth intended?`}
      answer="Reset at each chapter"
      onAccept={() => savePolicy(ramp.track.game, { ...rampPolicy, resetAtChapters: true })}
    />
  )
}

/** Offers to pin the bosses before a proposal can put other slots after them. */
export function UnpinnedBossesNotice({ ramp }: { ramp: Ramp }) {
  const ids = useMemo(() => unpinnedBosses(ramp), [ramp])
  if (ids.size === 0) return null
  const bosses = count(ids.size, 'boss', 'bosses')
  const [are, them] = ids.size === 1 ? ['is', 'it'] : ['are', 'them']
  return (
    <Offer
      question={`${bosses} ${are} not pinned, so other slots may be put after ${them}.`}
      answer={`Pin ${bosses} last`}
      onAccept={() => editSlots(ramp, `Pin ${bosses}`, setPin(ramp.track.slots, ids, 'last'))}
    />
  )
}
