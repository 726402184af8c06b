import { X } from 'lucide-react'
import { useCallback, useEffect, useState } from 'react'
import { Button } from './Button'
import { Row } from './Layout'
import { ToneIcon } from './Notice'
import { dismissToasts, useToasts, type Toast } from './toast'
import styles from './Toaster.module.css'

const SHOWN_MS = 6000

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
    const timer = setTimeout(dismiss, SHOWN_MS)
    return () => clearTimeout(timer)
  }, [held, tone, dismiss])
  return (
    <Row
      className={styles.toast}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <ToneIcon tone={tone} />
      <span>{message}</span>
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
