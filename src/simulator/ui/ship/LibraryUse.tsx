import { Copy } from 'lucide-react'
import type { RuleSet } from '#adaptive/rules'
import { Button } from '#ui/kit/Button'
import { Section } from '#ui/kit/Layout'
import { copyText } from '#ui/kit/transfer'
import styles from './ship.module.css'

function exampleFor({ activities }: RuleSet): string {
  const activity = JSON.stringify(activities.own?.[0]?.name ?? 'colours')
  return `import { createController } from "difficulty-studio/adaptive"
import rules from "./rules.json" with { type: "json" }

const saved = JSON.parse(localStorage.getItem("child"))
const controller = createController(rules, saved)

// Before a level
controller.difficulty // from 0 to 1
controller.parameters(${activity})
controller.openingHint()

// After it: startedAt is in milliseconds, and duration in seconds
controller.record({ startedAt, duration, mistakes, longPauses, quit })
localStorage.setItem("child", JSON.stringify(controller.save()))
`
}

export function LibraryUse({ rules }: { rules: RuleSet }) {
  const example = exampleFor(rules)
  return (
    <Section
      title="A JavaScript app needs no port"
      description="The library is the code that this simulator runs. It has no dependencies, and needs only rules.json from the pack."
      actions={
        <Button icon={Copy} onClick={() => void copyText(example, 'Example')}>
          Copy
        </Button>
      }
    >
      <pre tabIndex={0} className={styles.code}>
        {example}
      </pre>
    </Section>
  )
}
