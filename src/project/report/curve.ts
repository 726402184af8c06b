import type { Finding, Severity } from '#core/finding'
import { groupBy } from '#core/group'
import { markup, type Content, type Markup } from '#core/markup'
import { chapterTitle, hasChapters } from '#core/ramp/chapters'
import type { Ramp } from '#core/ramp/ramp'
import { MAX_SCORE } from '#core/scoring'
import type { Targets } from '#core/target-curve'
import { asDifficulty } from '#core/target-departures'
import { labelOf } from '#core/term'
import { count } from '#core/text'
import { tierColor, tierName } from './tiers'

const [WIDTH, HEIGHT] = [900, 290]
const PLOT = { left: 44, right: 826, top: 36, bottom: 250 }
const LETTER_WIDTH = 6.6
const FLAG_WIDTH = 9
const MAX_TICKS = 16
const COLORS = {
  line: '#8e8c86',
  target: '#c2620a',
  players: '#1b1c21',
  error: '#b9251c',
  warning: '#d99a1c',
}

type Values = Targets['values']

interface CurveFacts {
  targets: Targets | undefined
  /** In per cent, for a target of win rates. */
  winRates: Values
  /** In the order of their slots. */
  findings: readonly Finding[]
}

/** A track's scores by slot, over its chapters and tiers. */
export function curveOf(ramp: Ramp, { targets, winRates, findings }: CurveFacts): Markup {
  const { standings, chapters, rubric, track } = ramp
  const { left, right, top, bottom } = PLOT
  const step = (right - left) / standings.length
  const x = (slot: number) => left + (slot + 0.5) * step
  const y = (score: number) => bottom - (score / MAX_SCORE) * (bottom - top)
  const scores = standings.map((standing) => standing?.rating?.score)
  const dot = Math.max(2.2, Math.min(9, 1.3 * step))
  const line = (values: Values, color: string, width: number, dashes = 'none') => {
    const path = values.map(
      (value, at) =>
        value !== undefined && markup`${values[at - 1] === undefined ? 'M' : 'L'}${x(at)} ${y(value)}`,
    )
    return markup`<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" stroke-dasharray="${dashes}" stroke-linejoin="round"/>`
  }
  const dots = (slots: readonly number[], color: string, size: number) =>
    markup`<path d="${slots.map((at) => markup`M${x(at)} ${y(scores[at]!)}h0`)}" stroke="${color}" stroke-width="${size}" stroke-linecap="round"/>`

  const bands = (hasChapters(chapters) ? chapters : []).map((chapter, at) => {
    const [from, width] = [left + chapter.start * step, (chapter.end - chapter.start) * step]
    return markup`${at % 2 === 0 && markup`<rect x="${from}" y="2" width="${width}" height="${bottom - 2}" fill="#f3f2ee"/>`}
      <text x="${from + width / 2}" y="16" text-anchor="middle" class="chapter">${fitted(chapterTitle(chapter), width - 6)}</text>`
  })
  const bounds = rubric.scoring.tierBounds ?? []
  const rules = (
    bounds.length > 0 ? [...bounds.map(({ min }) => min), MAX_SCORE] : [0, 25, 50, 75, MAX_SCORE]
  ).map(
    (score) => markup`<path d="M${left} ${y(score)}H${right}" stroke="#dddbd4"/>
      <text x="${left - 7}" y="${y(score) + 4}" text-anchor="end">${score}</text>`,
  )
  const tierNames = bounds.map(({ tier, min, max }) => {
    const [from, to] = [y(Math.min(MAX_SCORE, max + 1)), y(min)]
    return markup`<path d="M${right + 3} ${from + 1}V${to - 1}" stroke="${tierColor(rubric.ladder, tier)}" stroke-width="3"/>
      ${to - from >= 10 && markup`<text x="${right + 10}" y="${(from + to) / 2 + 4}">${fitted(labelOf(rubric.ladder, tier), WIDTH - right - 10)}</text>`}`
  })
  const every = tickStep(standings.length)
  const ticks = standings.map(
    (_, at) =>
      (at === 0 || (at + 1) % every === 0) &&
      markup`<text x="${x(at)}" y="${bottom + 17}" text-anchor="middle">${at + 1}</text>`,
  )

  const scored = [...scores.keys()].filter((at) => scores[at] !== undefined)
  const overridden = scored.filter((at) => standings[at]!.effectiveTier !== standings[at]!.measuredTier)
  const byTier = groupBy(scored, (at) => standings[at]!.effectiveTier)
  const drawnAs = (values: Values) =>
    values.map((value) => (value === undefined ? value : asDifficulty(targets!.measure, value)))
  // Flags that would overlap become one, and an error's goes before a warning's.
  const flags: { at: number; severity: Severity }[] = []
  for (const { slot = 0, severity } of findings) {
    const last = flags.at(-1)
    if (!last || x(slot) - x(last.at) >= FLAG_WIDTH) flags.push({ at: slot, severity })
    else if (severity === 'error' && last.severity !== 'error') Object.assign(last, { at: slot, severity })
  }
  const flagged = [...groupBy(flags, ({ severity }) => severity)].map(([severity, same]) => ({
    severity,
    slots: same.map(({ at }) => at),
  }))
  const hasPlayers = winRates.some((rate) => rate !== undefined)
  const key = (shape: string, color: string, label: string) =>
    markup`<span class="key ${shape}" style="--c:${color}">${label}</span>`
  const legend: Content = [
    rubric.ladder.map(({ id }) => byTier.has(id) && tierName(rubric.ladder, id)),
    overridden.length > 0 && key('ring', COLORS.players, 'Tier set by an override'),
    targets &&
      key(
        'dashed',
        COLORS.target,
        targets.measure === 'score' ? 'Target score' : 'Target: attempts lost (%)',
      ),
    hasPlayers && key('solid', COLORS.players, 'Playtest: attempts lost (%)'),
    flagged.map(({ severity }) => key('flag', COLORS[severity], severity === 'error' ? 'Error' : 'Warning')),
  ]
  return markup`<figure class="curve">
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Score by slot in ${track.title}, ${count(standings.length, 'slot')}">
    ${bands}${rules}${tierNames}${ticks}
    <text x="${(left + right) / 2}" y="${HEIGHT - 4}" text-anchor="middle">Slot</text>
    <text transform="translate(11 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle">Score</text>
    ${line(scores, COLORS.line, step < 2 ? 0.5 : 1.2)}
    ${targets && line(drawnAs(targets.values), COLORS.target, 1.8, '6 4')}
    ${hasPlayers && line(drawnAs(winRates), COLORS.players, 1)}
    ${overridden.length > 0 && [dots(overridden, COLORS.players, dot + 6), dots(overridden, '#fff', dot + 3)]}
    ${[...byTier].map(([tier, slots]) => dots(slots, tierColor(rubric.ladder, tier), dot))}
    ${flagged.map(({ severity, slots }) => markup`<path fill="${COLORS[severity]}" d="${slots.map((at) => markup`M${x(at)} ${top - 4}l${-FLAG_WIDTH / 2}-8h${FLAG_WIDTH}z`)}"/>`)}
    </svg><figcaption class="legend">${legend}</figcaption></figure>`
}

function fitted(text: string, width: number): string {
  const [letters, room] = [Array.from(text), Math.floor(width / LETTER_WIDTH)]
  return letters.length <= room ? text : room < 4 ? '' : `${letters.slice(0, room - 1).join('')}…`
}

function tickStep(slots: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((each) => slots / each <= MAX_TICKS)
    if (step) return step
  }
}
