import { useEffect, useMemo, useState } from 'react'
import { sandboxFor, useScriptAllowed } from '#ui/store/scripts'
import type { Legend } from '../../engine/detail'
import { withSymbolNames } from '../../engine/drawing/looks'
import { scriptOf, type OwnModel, type Rules } from '../../engine/model'
import { legendOf } from '../../engine/play'
import { TEMPLATES } from '../../engine/templates/templates'

/** One run of a script, which all the pictures that wait for its legend share. */
interface Reading {
  waiting: Set<(legend: Legend) => void>
  stop: AbortController
}

const legends = new WeakMap<Rules, Legend>()
const readings = new WeakMap<Rules, Reading>()

/** The legend of the rules, over the names that the source gave. A script has none until it is allowed. */
export function useLegend({ rules, symbolNames }: Pick<OwnModel, 'rules' | 'symbolNames'>): Legend {
  const script = useMemo(() => scriptOf({ rules }), [rules])
  const runs = useScriptAllowed(script) && script !== undefined
  // The last legend stays while a changed script is read, so that colours do not blink.
  const [last, setLast] = useState<Legend>()
  useEffect(() => (rules && runs ? awaitLegend(rules, setLast) : undefined), [rules, runs])

  const ofTemplate = rules && 'template' in rules ? TEMPLATES[rules.template].legend : undefined
  const ofRules = rules && runs ? (legends.get(rules) ?? last) : ofTemplate
  return useMemo(() => withSymbolNames(ofRules, symbolNames), [ofRules, symbolNames])
}

/** Gives a function that stops waiting. The script is stopped when nobody waits for it. */
function awaitLegend(rules: Rules, take: (legend: Legend) => void): (() => void) | undefined {
  const known = legends.get(rules)
  if (known) {
    take(known)
    return undefined
  }
  const { waiting, stop } = readings.get(rules) ?? startReading(rules)
  waiting.add(take)
  return () => {
    waiting.delete(take)
    if (waiting.size > 0 || legends.has(rules)) return
    readings.delete(rules)
    stop.abort()
  }
}

function startReading(rules: Rules): Reading {
  const reading: Reading = { waiting: new Set(), stop: new AbortController() }
  const { signal } = reading.stop
  readings.set(rules, reading)
  legendOf(rules, sandboxFor(scriptOf({ rules }), signal)).then(
    (legend) => {
      if (signal.aborted) return
      legends.set(rules, legend)
      for (const take of reading.waiting) take(legend)
    },
    // Measuring reports what is wrong with a script. A picture only falls back on its default looks.
    () => undefined,
  )
  return reading
}
