import { blankMetricModel } from '#core/metric-model'
import { engine } from '#games/own/engine/engine'
import { DEFAULT_MAX_STATES } from '#games/own/engine/model'
import { rulesFor } from '#games/own/engine/templates/templates'
import { sandbox } from './sandbox'

export function levelOf(rows, more = {}) {
  return {
    name: 'Test',
    rows,
    width: Math.max(0, ...rows.map((row) => row.length)),
    height: rows.length,
    ...more,
  }
}

/** `rules` is a script's text, or rules as a model holds them. */
export function modelOf(rules, maxStates = DEFAULT_MAX_STATES) {
  return { ...blankMetricModel(), rules: typeof rules === 'string' ? rulesFor(rules) : rules, maxStates }
}

export function measure(level, rules, maxStates) {
  return engine.measure(level, modelOf(rules, maxStates), sandbox)
}
