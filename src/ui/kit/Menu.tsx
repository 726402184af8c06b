import clsx from 'clsx'
import { Check, type LucideIcon } from 'lucide-react'
import { DropdownMenu as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import { Keys } from './Keys'
import { useLayer } from './layer'
import styles from './Overlay.module.css'

interface MenuProps {
  trigger: ReactElement
  align?: 'start' | 'end'
  children: ReactNode
}

export function Menu({ trigger, align = 'end', children }: MenuProps) {
  const layer = useLayer()
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal container={layer}>
        <div data-backdrop className={styles.backdrop} />
      </Radix.Portal>
      <Radix.Portal container={layer}>
        <Radix.Content className={styles.menu} align={align} sideOffset={4} collisionPadding={8}>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}

interface MenuItemProps {
  icon?: LucideIcon
  keys?: string
  danger?: boolean
  disabled?: boolean
  onSelect: () => void
  children: ReactNode
}

export function MenuItem({ icon: Icon, keys, danger, children, ...rest }: MenuItemProps) {
  return (
    <Radix.Item className={clsx(styles.item, danger && styles.danger)} {...rest}>
      {Icon && <Icon />}
      <span className={styles.itemText}>{children}</span>
      {keys && <Keys keys={keys} />}
    </Radix.Item>
  )
}

interface MenuCheckProps {
  checked: boolean
  disabled?: boolean
  onChange: (checked: boolean) => void
  children: ReactNode
}

/** The menu stays open, so that several can be ticked. */
export function MenuCheck({ checked, disabled, onChange, children }: MenuCheckProps) {
  return (
    <Radix.CheckboxItem
      className={styles.item}
      checked={checked}
      disabled={disabled}
      onCheckedChange={onChange}
      onSelect={(event) => event.preventDefault()}
    >
      <Check visibility={checked ? undefined : 'hidden'} />
      <span className={styles.itemText}>{children}</span>
    </Radix.CheckboxItem>
  )
}

interface MenuRadiosProps {
  labels: readonly string[]
  /** An index of `labels`. */
  chosen: number
  onChoose: (index: number) => void
}

export function MenuRadios({ labels, chosen, onChoose }: MenuRadiosProps) {
  return (
    <Radix.RadioGroup value={String(chosen)} onValueChange={(value) => onChoose(Number(value))}>
      {labels.map((label, at) => (
        <Radix.RadioItem key={at} value={String(at)} className={styles.item}>
          <Check visibility={at === chosen ? undefined : 'hidden'} />
          <span className={styles.itemText}>{label}</span>
        </Radix.RadioItem>
      ))}
    </Radix.RadioGroup>
  )
}

export function MenuLabel({ children }: { children: ReactNode }) {
  return <Radix.Label className={styles.menuLabel}>{children}</Radix.Label>
}

export function MenuSeparator() {
  return <Radix.Separator className={styles.separator} />
}
