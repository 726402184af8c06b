// Numbers that the rest of a rule set leaves with nothing to do.
import { activitiesOf, labyrinthParameters } from '#adaptive/activities'
import { mistakeFrequency } from '#adaptive/hints'
import { ACTIVITIES, usesSignals, type EloRules, type RuleSet, type SignalRules } from '#adaptive/rules'
import { sameJson } from '#core/json'
import { namesSetting } from '../goal'
import { difficultiesWithin, nearestMeans } from './lookups'

export interface NoEffect {
  /** Places in the rules' JSON. One such as `skip` stands for all the fields under it. */
  fields: string[]
  reason: string
}

const SIGNAL_GROUPS = ['time', 'mistakes', 'pause.score', 'streak', 'rateLimit', 'skip', 'grace']

type Rule = [applies: boolean, fields: string[], reason: string]

function applying(rules: Rule[]): NoEffect[] {
  return rules.flatMap(([applies, fields, reason]) => (applies ? { fields, reason } : []))
}

export function covers({ fields }: NoEffect, path: string): boolean {
  return fields.some((field) => namesSetting(field, path))
}

/** The fields that cannot change a difficulty, whatever is played. */
export function withoutEffectOnDifficulty(rules: RuleSet): NoEffect[] {
  if (rules.bounds.minimum === rules.bounds.maximum) {
    const groups = usesSignals(rules) ? SIGNAL_GROUPS : [rules.method]
    return [{ fields: [...groups, 'quit'], reason: 'The bounds allow only one difficulty.' }]
  }
  if (usesSignals(rules)) return applying(idleSignalFields(rules))
  return rules.method === 'elo' ? applying(idleEloFields(rules)) : []
}

function idleSignalFields({ time, mistakes, streak, skip, quit, rateLimit, grace }: SignalRules): Rule[] {
  const isNth = rateLimit.method === 'every-nth'
  return [
    [true, ['time.monitorOver'], 'The signal `monitor` only marks a level as one to watch.'],
    [time.fastScore === 0, ['time.fastUnder'], 'A fast level scores 0.'],
    [time.fastUnder === 0, ['time.fastScore'], 'No level takes under 0 s.'],
    [time.slowScore === 0, ['time.slowOver'], 'A slow level scores 0.'],
    [mistakes.fewScore === 0, ['mistakes.fewUpTo'], 'Few mistakes score 0.'],
    [mistakes.manyScore === 0, ['mistakes.manyFrom'], 'Many mistakes score 0.'],
    [streak.score === 0, ['streak.length', 'streak.mistakesUpTo'], 'A streak scores 0.'],
    [skip.step === 0, ['skip.length', 'skip.under', 'skip.mistakesUpTo'], 'A skip adds 0.'],
    [
      skip.step > 0 && skip.under === 0,
      ['skip.length', 'skip.mistakesUpTo', 'skip.step'],
      'No level takes under 0 s, so there is never a skip.',
    ],
    [isNth && !quit.immediate, ['quit.score'], 'A quit’s score never counts towards an adjustment.'],
    [isNth && grace.attempts === 0, ['grace.breakHours'], 'A long break brings no attempts in grace.'],
  ]
}

function idleEloFields({ elo }: EloRules): Rule[] {
  const fading = ['elo.earlyAttempts', 'elo.breakHours', 'elo.attemptsAfterBreak']
  return [
    [elo.earlyGain === 0, fading, 'With no extra gain at first, experience changes nothing.'],
    [
      elo.gain + elo.earlyGain === 0,
      ['elo.mistakesUpTo', 'elo.deadline', 'elo.successRate', 'elo.scale', 'quit.score'],
      'With no gain, a level’s result moves nothing.',
    ],
  ]
}

/** The numbers of hints and activities that change nothing for a child, or only when they move far. */
export function withoutEffectOnLookups(rules: RuleSet): NoEffect[] {
  const { bounds, hints } = rules
  const { under, over } = nearestMeans(rules)
  const mean = (history: number[]) => Number(mistakeFrequency(rules, history).toFixed(4))
  const range = [under && `of at least ${mean(under)}`, over && `below ${mean(over)}`]
    .filter(Boolean)
    .join(' and ')
  const side = hints.frequencyAtFirst > hints.frequencyOver ? 'above' : 'at or below'
  return applying([
    [true, ['hints.frequencyAtFirst'], `Any value ${side} ${hints.frequencyOver} gives the same hints.`],
    [
      true,
      ['hints.frequencyOver'],
      `Mistakes are whole numbers, so any value ${range} gives the same hints.`,
    ],
    [
      hasSpareSlope(rules),
      ['activities.labyrinth.pointsPerDifficulty'],
      'Within the bounds, a neighbouring value gives the same decision points.',
    ],
    ...activitiesOf(rules).flatMap(({ name, bands }, nth) =>
      bands.flatMap((band, at): Rule[] => {
        const path = nth < ACTIVITIES.length ? name : `own.${nth - ACTIVITIES.length}`
        const [place, before, next] = [`activities.${path}.bands.${at}`, bands[at - 1], bands[at + 1]]
        if (band.from > bounds.maximum || (next && next.from <= bounds.minimum))
          return [[true, [place], 'The bounds keep the difficulty out of this band.']]
        return [
          [
            at > 0 && band.from <= bounds.minimum,
            [`${place}.from`],
            'Any start at or below the minimum gives the same parameters.',
          ],
          [
            sameJson({ ...band, from: before?.from }, before),
            [`${place}.from`],
            'The band before it has the same parameters.',
          ],
        ]
      }),
    ),
  ])
}

function hasSpareSlope(rules: RuleSet): boolean {
  const { activities } = rules
  function pointsWith(more: number) {
    const labyrinth = {
      ...activities.labyrinth,
      pointsPerDifficulty: activities.labyrinth.pointsPerDifficulty + more,
    }
    const changed = { ...rules, activities: { ...activities, labyrinth } }
    return difficultiesWithin(rules).map(
      (difficulty) => labyrinthParameters(changed, difficulty).decisionPoints,
    )
  }
  return [-1, 1].some((more) => sameJson(pointsWith(more), pointsWith(0)))
}
