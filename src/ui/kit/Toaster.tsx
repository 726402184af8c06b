import { X } from 'lucide-react'
import { useCallback, useEffect, useState } from 'react'
import { Button } from './Button'
import { Row, Stack } from './Layout'
import { ToneIcon } from './Notice'
import { dismissToasts, useToasts, type Toast } from './toast'
import styles from './Toaster.module.css'

const SHOWN_MS = 6000
const READING_MS_A_CHARACTER = 70

export function Toaster() {
  return (
    <div className={styles.toaster} aria-live="polite">
      {useToasts().map((shown) => (
        <ToastCard key={shown.id} {...shown} />
      ))}
    </div>
  )
}

function ToastCard({ id, message, tone = 'success', action }: Toast) {
  const [held, setHeld] = useState(false)
  const dismiss = useCallback(() => dismissToasts((shown) => shown.id === id), [id])
  useEffect(() => {
    if (held || tone === 'error') return
    const timer = setTimeout(dismiss, Math.max(SHOWN_MS, message.length * READING_MS_A_CHARACTER))
    return () => clearTimeout(timer)
  }, [held, tone, message, dismiss])
  return (
    <Row
      className={styles.toast}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <ToneIcon tone={tone} />
      <Stack gap={2} className={styles.message}>
        {message.split('\n').map((line) => (
          <span key={line}>{line}</span>
        ))}
      </Stack>
      {action && (
        <Button
          size="sm"
          onClick={() => {
            dismiss()
            action.run()
          }}
        >
          {action.label}
        </Button>
      )}
      <Button size="sm" variant="ghost" icon={X} aria-label="Dismiss" onClick={dismiss} />
    </Row>
  )
}
