import * as z from 'zod'
import { modelSchema } from '#core/model'
import { rampOf } from '#core/ramp/ramp'
import { rate, rubricOf } from '#core/rating'
import { resolveTier } from '#core/standing'

/** A hill is as hard as it is high. */
const TIERS = ['easy', 'normal', 'hard', 'expert']
const height = { id: 'height', label: 'Height', min: 0, max: 100, weight: 1 }
const hills = {
  id: 'hills',
  noun: () => 'hill',
  contentSchema: z.object({ height: z.number() }),
  modelSchema,
  mechanics: () => ['rope', 'ice', 'wind'].map((id) => ({ id, label: id })),
  ladder: () => TIERS.map((id) => ({ id, label: id })),
  measureSettings: () => null,
  scoring: () => ({
    parts: [{ ...height, metrics: [height] }],
    axes: [{ ...height, parts: ['height'] }],
    tierBounds: TIERS.map((tier, rank) => ({ tier, min: 25 * rank, max: rank === 3 ? 100 : 25 * rank + 24 })),
  }),
}

export function toyRubric({ ramp = {}, override = {}, modelVersion = 'v1' } = {}) {
  return rubricOf(hills, {
    schemaVersion: 1,
    modelVersion,
    rampPolicy: {
      allowCooldownInMain: true,
      cooldownMaxTierDrop: 1,
      allowConsecutiveCooldown: false,
      requireHardBeforeExpert: true,
      ...ramp,
    },
    overridePolicy: {
      noteRequiredMaxDelta: 1,
      reviewRequiredAboveDelta: 1,
      requireEvidenceForReview: true,
      ...override,
    },
  })
}

/** The standing of one hill. `measured` stands in for parts of its measurement. */
export function hill(
  id,
  high,
  { rubric = toyRubric(), record, onMain = false, measured = {}, ...fields } = {},
) {
  const item = {
    game: 'hills',
    id,
    name: id,
    order: 0,
    class: 'curated',
    tags: [],
    content: { height: high },
    ...fields,
  }
  const found = {
    verdict: 'solved',
    summary: 'Climbed.',
    metrics: { height: high },
    mechanics: [],
    gates: [],
    problems: [],
    warnings: [],
  }
  return resolveTier({
    item,
    rubric,
    record,
    onMain,
    rating: measured ? rate(rubric, { ...found, ...measured }) : undefined,
  })
}

/**
 * A track spelled with a letter a slot: E, N, H and X for the tiers, and _ for an empty slot. The item in slot 2
 * of "ENH" has the id "H2". `slots` and `items` add fields by position.
 */
export function toyRamp(
  spelling,
  { id = 'main', rubric = toyRubric(), slots = {}, items = {}, spare = [] } = {},
) {
  const standings = new Map(spare.map((standing) => [standing.item.id, standing]))
  const made = spelling.split('').map((letter, at) => {
    const itemId = letter === '_' ? undefined : `${letter}${at}`
    if (itemId)
      standings.set(
        itemId,
        hill(itemId, 10 + 25 * 'ENHX'.indexOf(letter), { rubric, onMain: id === 'main', ...items[at] }),
      )
    return { id: `s${at}`, itemId, ...slots[at] }
  })
  return rampOf({ game: 'hills', id, title: id, order: 0, slots: made }, rubric, (itemId) =>
    standings.get(itemId),
  )
}

/** The rules as the policy words them, with no shared code: each slot looks back over all the earlier ones. */
export function naiveFaults(ranks, { top, maxDrop, allowConsecutive, hardFirst }) {
  const isCooldown = (at) => at > 0 && ranks[at] < ranks[at - 1]
  return ranks.flatMap((rank, at) => {
    const earlier = ranks.slice(0, at)
    const peak = Math.max(...earlier)
    let runStart = at
    while (isCooldown(runStart)) runStart--
    return [
      isCooldown(at) && ranks[at - 1] - rank > maxDrop && 'ramp/drop-too-deep',
      isCooldown(at) && isCooldown(at - 1) && !allowConsecutive && 'ramp/consecutive-cooldown',
      hardFirst && rank === top && !earlier.includes(top - 1) && 'ramp/expert-before-hard',
      at > 0 && rank - ranks[at - 1] >= 2 && 'ramp/spike',
      isCooldown(at) && peak - rank >= 2 && ranks[runStart] < peak && 'ramp/reset',
    ].flatMap((code) => (code ? [`${code} ${at}`] : []))
  })
}
