import clsx from 'clsx'
import { X } from 'lucide-react'
import { Dialog as Radix } from 'radix-ui'
import { createContext, use, useEffect, useState, type ReactNode } from 'react'
import { Button } from './Button'
import styles from './Dialog.module.css'
import { DialogLayer } from './layer'
import { HeadingLevel, Row, Stack } from './Layout'
import { scrollStop } from './scrollStop'
import { FormName } from './unsentText'

interface ModalProps {
  onClose: () => void
  className?: string
  children: ReactNode
}

/** A bare modal box, open for as long as it is mounted. It must hold a `ModalTitle`. */
export function Modal({ onClose, className, children }: ModalProps) {
  const [box, setBox] = useState<HTMLElement | null>(null)
  const [openers] = useState(() => openersOf(document.activeElement))
  useEffect(() => {
    if (box) openersByBox.set(box, openers)
  }, [box, openers])
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay data-modal className={styles.overlay}>
          <Radix.Content
            ref={setBox}
            data-layer
            className={clsx(styles.modal, className)}
            aria-describedby={undefined}
            onOpenAutoFocus={focusFirstField}
            onCloseAutoFocus={() => openers.find(({ isConnected }) => isConnected)?.focus()}
          >
            <DialogLayer value={box}>{children}</DialogLayer>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}

export const ModalTitle = Radix.Title

/** A dialog that begins with a field is ready for typing. Any other takes focus itself, and shows no ring. */
function focusFirstField(opening: Event): void {
  opening.preventDefault()
  const box = opening.target as HTMLElement
  const control = box.querySelector<HTMLElement>('a, button, select, textarea, input:not([hidden])')
  const isField = control?.matches(
    'textarea, input:is(:not([type]), [type=text], [type=search], [type=number])',
  )
  ;(control && isField ? control : box).focus()
}

const openersByBox = new WeakMap<Element, HTMLElement[]>()

/** If its opener is gone, a dialog gives focus to the one under it, or to whatever opened the one that it replaced. */
function openersOf(focused: Element | null): HTMLElement[] {
  const opener = openerOf(focused)
  const box = opener?.closest<HTMLElement>('[data-layer]')
  return opener ? [opener, ...(box ? [box, ...(openersByBox.get(box) ?? [])] : [])] : []
}

/** A menu item is gone by the time its dialog closes, so focus goes back to the menu's button. */
function openerOf(focused: Element | null): HTMLElement | null {
  const menuButtonId = focused?.closest('[role=menu]')?.getAttribute('aria-labelledby')
  if (menuButtonId) return document.getElementById(menuButtonId)
  return focused instanceof HTMLElement ? focused : null
}

interface DialogProps {
  title: string
  description?: ReactNode
  onClose: () => void
  /** `tall` is `xl` with a fixed height, so that its buttons stay put while its contents arrive. */
  size?: 'sm' | 'md' | 'lg' | 'xl' | 'tall' | 'wide'
  /** Buttons, with the main one last. */
  footer?: ReactNode
  children?: ReactNode
}

/** A control for the head of a dialog, from whoever opened it. */
export const DialogAside = createContext<ReactNode>(undefined)

/** Open for as long as it is mounted. */
export function Dialog({ title, description, onClose, size = 'md', footer, children }: DialogProps) {
  const aside = use(DialogAside)
  return (
    <Modal onClose={onClose} className={styles[size]}>
      <Row wrap align="flex-start" justify="space-between" className={styles.head}>
        <div>
          <ModalTitle>{title}</ModalTitle>
          {description && <div className="muted">{description}</div>}
        </div>
        {aside}
      </Row>
      <Stack gap={4} className={styles.body} ref={scrollStop}>
        <HeadingLevel value={3}>
          <FormName value={title}>{children}</FormName>
        </HeadingLevel>
      </Stack>
      {footer && (
        <Row wrap justify="flex-end" className={styles.footer}>
          {footer}
        </Row>
      )}
      <Button
        variant="ghost"
        size="sm"
        icon={X}
        aria-label="Close dialog"
        className={styles.close}
        onClick={onClose}
      />
    </Modal>
  )
}
