import { RulesBar } from '../controls/RuleSliders'
import type { ViewProps } from '../useSetup'

export function Ship({ setup, change }: ViewProps) {
  return <RulesBar {...{ setup, change }} />
}
