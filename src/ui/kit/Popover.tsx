import { Popover as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import { useLayer } from './layer'
import styles from './Overlay.module.css'
import { FormName } from './unsentText'

interface PopoverProps {
  trigger: ReactElement
  label: string
  align?: 'start' | 'center' | 'end'
  open?: boolean
  onOpenChange?: (open: boolean) => void
  children: ReactNode
}

export function Popover({ trigger, label, align = 'start', children, ...state }: PopoverProps) {
  const layer = useLayer()
  return (
    <Radix.Root {...state}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal container={layer}>
        <div data-backdrop className={styles.backdrop} />
      </Radix.Portal>
      <Radix.Portal container={layer}>
        <Radix.Content
          aria-label={label}
          className={styles.popover}
          align={align}
          sideOffset={6}
          collisionPadding={8}
        >
          <FormName value={label}>{children}</FormName>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
