import clsx from 'clsx'
import type { ReactNode } from 'react'
import styles from './Fieldset.module.css'

interface FieldsetProps {
  label: string
  /** Lays out the controls. */
  className?: string
  children: ReactNode
}

/** Several controls under one label, with no frame. */
export function Fieldset({ label, className, children }: FieldsetProps) {
  return (
    <fieldset className={clsx(styles.fieldset, className)}>
      <legend>{label}</legend>
      {children}
    </fieldset>
  )
}
