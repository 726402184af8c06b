import { usesSignals, type RuleSet, type SignalRules } from '#adaptive/rules'
import { count } from '#core/text'
import { CONTROLLER_TERMS, type Contender } from './controllers'
import { formatMeasure } from './measures'
import { PRESETS } from './presets'
import { formatSetting, SETTINGS } from './settings'
import type { Tuning } from './tune'

/** How a contender picks the difficulty, in words for a room. It follows the rules' fields, so edits keep it true. */
export function describeContender({ method, rules }: Contender): string {
  if (method !== 'rules') return CONTROLLER_TERMS[method].description
  return usesSignals(rules) ? describeSignalRules(rules) : CONTROLLER_TERMS[rules.method].description
}

function describeSignalRules({ name, rateLimit: { method, levels }, quit }: SignalRules): string {
  const counted =
    levels === 1
      ? 'Every finished level counts on its own'
      : method === 'every-nth'
        ? `Only one finished level in ${levels} counts`
        : `Moves by the average of ${count(levels, 'finished level')}`
  const waiting = method === 'every-nth' ? 'never makes it easier' : 'counts like any other level'
  const quitting = quit.immediate ? 'counts at once' : waiting
  const literal = method === 'every-nth' && name === PRESETS.get('as-written')?.name
  return `${literal ? 'The first draft of the rules, taken word for word. ' : ''}${counted}, and giving up ${quitting}.`
}

function helpFor(path: string): string {
  return SETTINGS.signals.find((setting) => setting.path === path)?.help ?? ''
}

/** For wherever a level is flagged "monitor". */
export const MONITOR_MEANING = helpFor('time.monitorOver')

/** What "normal exploration" and "frustration" mean under these rules. */
export function describeQuitBands({ quit }: RuleSet): string {
  const share = formatSetting({ unit: 'share' }, quit.frustratedOver)
  return `Giving up over ${share} of levels is frustration. ${helpFor('quit.frustratedOver')}`
}

/** How far a tuning got, to follow "That is". */
export function describeClosed(closed: number): string {
  if (closed > 1) return 'better than the oracle'
  return closed < 0.005 ? 'no closer to the oracle' : `${Math.round(closed * 100)}% of the way to the oracle`
}

export function describeConstraint({
  label,
  measure,
  limit,
  value,
  met,
}: Tuning['constraints'][number]): string {
  const [reached, allowed] = [value, limit].map((figure) => formatMeasure(measure, figure))
  if (!met && reached === allowed) return `${label}: not met, but so narrowly that both round to ${allowed}.`
  return `${label}: ${met ? 'met' : 'not met'}, with ${reached} against ${allowed}.`
}
