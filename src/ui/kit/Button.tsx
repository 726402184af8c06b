import clsx from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { Link } from 'wouter'
import styles from './Button.module.css'
import { Tooltip } from './Tooltip'

interface Look {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger'
  size?: 'md' | 'sm'
  icon?: LucideIcon
}

type ButtonProps = ComponentProps<'button'> & Look

export function Button({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  className,
  children,
  ...rest
}: ButtonProps) {
  return (
    <button type="button" className={clsx(styles.button, styles[variant], styles[size], className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  )
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon
  label: string
  /** Shown in the tooltip. Bind it with `useShortcut`. */
  keys?: string
}

export function IconButton({ label, keys, variant = 'ghost', className, ...rest }: IconButtonProps) {
  return (
    <Tooltip content={label} keys={keys}>
      <Button aria-label={label} variant={variant} className={clsx(styles.square, className)} {...rest} />
    </Tooltip>
  )
}

export function LinkButton({
  href,
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  children,
}: Look & { href: string; children: ReactNode }) {
  return (
    <Link href={href} className={clsx(styles.button, styles[variant], styles[size])}>
      {Icon && <Icon />}
      {children}
    </Link>
  )
}
