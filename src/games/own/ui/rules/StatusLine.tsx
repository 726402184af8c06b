import clsx from 'clsx'
import { count } from '#core/text'
import { ToneIcon } from '#ui/kit/Notice'
import type { Fault } from './outcomes'
import styles from './Rules.module.css'
import type { RulesDraft } from './useRulesDraft'

interface StatusLineProps {
  draft: RulesDraft
  fault: Fault | undefined
  onShow: (fault: Fault) => void
}

/** Under the editor: the error if there is one, and otherwise where the text stands. */
export function StatusLine({ draft, fault, onShow }: StatusLineProps) {
  return (
    <div role="status" className={styles.status}>
      {fault ? (
        <button
          type="button"
          className={clsx(styles.fault, fault.stale && styles.stale)}
          onClick={() => onShow(fault)}
        >
          <ToneIcon tone="error" label="Error" />
          <span>
            <strong>{placeOf(fault)}</strong> {fault.message}
          </span>
        </button>
      ) : (
        <p className="muted">{stateOf(draft)}</p>
      )}
    </div>
  )
}

function placeOf({ line, item, others }: Fault): string {
  const levels = item && `“${item.name}”${others ? ` and ${count(others, 'other level')}` : ''}`
  if (!line) return `In ${levels}:`
  return levels ? `Line ${line}, in ${levels}:` : `Line ${line}:`
}

function stateOf({ model: { rules }, changed, allowed }: RulesDraft): string {
  if (!rules)
    return `${changed ? 'Save to remove the rules. ' : ''}Without rules, a level is scored by its counts alone.`
  if (!allowed) return 'Read the script, then press Allow to run it.'
  if (changed) return 'This draft is kept in your browser. Scores stay as they are until you save it.'
  return 'template' in rules
    ? 'This is a template. Change it to make it your own.'
    : 'These are the saved rules.'
}
