import { methodOf, type Method, type RuleSet } from '#adaptive/rules'
import { Select, type Option } from '#ui/kit/Field'
import { toast } from '#ui/kit/toast'
import { CONTROLLER_TERMS, withMethod } from '../../engine/controllers'
import type { Simulator } from '../useSetup'

const OPTIONS: Option<Method>[] = [
  { value: 'signals', label: 'Signals' },
  { value: 'staircase', label: 'Staircase' },
  { value: 'elo', label: 'Elo' },
]

/** The rules as they were when the designer left each method, so that coming back loses no edit. */
const left = new Map<Method, RuleSet>()

/** Changes how the rules decide, and keeps the rest of them. */
export function MethodSelect({ setup: { rules }, change }: Simulator) {
  const method = methodOf(rules)

  function choose(next: Method): void {
    left.set(method, rules)
    change({ rules: withMethod(rules, next, left.get(next)), method: 'rules' })
    toast('The bounds, hints, activities and messages are kept.')
  }

  return (
    <Select
      label="Method"
      value={method}
      options={OPTIONS}
      hint={
        method === 'signals'
          ? 'Adds up scores for time, mistakes and quits, and moves by them every few levels.'
          : CONTROLLER_TERMS[method].description
      }
      onChange={choose}
    />
  )
}
