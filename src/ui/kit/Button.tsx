import clsx from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, MouseEvent, ReactNode } from 'react'
import { Link } from 'wouter'
import styles from './Button.module.css'
import { Tooltip } from './Tooltip'
import { focusRefusedField } from './typing'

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
  onClick,
  ...rest
}: ButtonProps) {
  function press(event: MouseEvent<HTMLButtonElement>): void {
    // The main action would otherwise go ahead with the last good number, which is not the one on screen.
    const isMain = variant === 'primary' || rest.type === 'submit'
    if (isMain && focusRefusedField(event.currentTarget)) event.preventDefault()
    else onClick?.(event)
  }
  return (
    <button
      type="button"
      className={clsx(styles.button, styles[variant], styles[size], className)}
      onClick={press}
      {...rest}
    >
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
