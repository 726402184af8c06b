import clsx from 'clsx'
import { ShieldCheck } from 'lucide-react'
import { useState } from 'react'
import type { Script } from '#core/sandbox'
import { count } from '#core/text'
import { Button } from '../kit/Button'
import { Panel } from '../kit/Layout'
import { allowScript, useScriptAllowed, wasWithdrawn } from '../store/scripts'
import styles from './AllowScript.module.css'

const LINES_IN_VIEW = 6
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
  const [whole, setWhole] = useState(false)
  if (useScriptAllowed(script) || !script) return null
  const lines = script.source.split('\n').length
  return (
    <Panel
      className={styles.panel}
      title={`The rules of ${gameName ? `“${gameName}”` : 'this game'} are a script`}
      description={`Its levels have no score until you allow it to run. ${wasWithdrawn(script) ? CRASHED : CONTAINED}`}
      actions={
        <>
          {!hideSource && lines > LINES_IN_VIEW && (
            <Button variant="ghost" aria-pressed={whole} onClick={() => setWhole(!whole)}>
              Read all {lines} lines
            </Button>
          )}
          <Button icon={ShieldCheck} onClick={() => allowScript(script)}>
            Allow
          </Button>
        </>
      }
    >
      {!hideSource && (
        <pre
          className={clsx(styles.source, whole && styles.whole)}
          role="group"
          tabIndex={0}
          aria-label={`The script, ${count(lines, 'line')}`}
        >
          {script.source}
        </pre>
      )}
    </Panel>
  )
}
