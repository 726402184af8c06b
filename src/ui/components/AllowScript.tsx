import { ShieldCheck } from 'lucide-react'
import type { Script } from '#core/sandbox'
import { count } from '#core/text'
import { Button } from '../kit/Button'
import { Panel } from '../kit/Layout'
import { allowScript, useScriptAllowed, wasWithdrawn } from '../store/scripts'
import styles from './AllowScript.module.css'

const CONTAINED = 'It cannot reach the network, your projects or this page.'
const CRASHED = 'The last tab that ran it ended abruptly, perhaps because the script took too much memory.'

interface AllowScriptProps {
  script: Script | undefined
  gameName?: string
  /** For a screen that shows the text already. */
  hideSource?: boolean
}

/** Shows a script that came from elsewhere, and asks whether it may run. Nothing, once it may. */
export function AllowScript({ script, gameName, hideSource }: AllowScriptProps) {
  if (useScriptAllowed(script) || !script) return null
  return (
    <Panel
      className={styles.panel}
      title={`The rules of ${gameName ? `“${gameName}”` : 'this game'} are a script`}
      description={`Its levels have no score until you allow it to run. ${wasWithdrawn(script) ? CRASHED : CONTAINED}`}
      actions={
        <Button icon={ShieldCheck} onClick={() => allowScript(script)}>
          Allow
        </Button>
      }
    >
      {!hideSource && (
        <pre
          className={styles.source}
          role="group"
          tabIndex={0}
          aria-label={`The script, ${count(script.source.split('\n').length, 'line')}`}
        >
          {script.source}
        </pre>
      )}
    </Panel>
  )
}
