import { Tooltip as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import { Keys } from './Keys'
import { useLayer } from './layer'
import styles from './Overlay.module.css'

export const TooltipProvider = Radix.Provider

interface TooltipProps {
  content: ReactNode
  /** A shortcut, shown after the content. */
  keys?: string
  children: ReactElement
}

/** The child must take focus, or a keyboard never sees the tooltip. */
export function Tooltip({ content, keys, children }: TooltipProps) {
  return (
    <Radix.Root>
      {/* Focus that a dialog or menu hands over after a click is no request for help. */}
      <Radix.Trigger
        asChild
        onFocus={(event) => event.target.matches(':focus-visible') || event.preventDefault()}
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal container={useLayer()}>
        <Radix.Content className={styles.tooltip} sideOffset={6} collisionPadding={8}>
          {content} {keys && <Keys keys={keys} />}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}

/** A word of the field, with its definition a hover or a Tab away. */
export function DefinedTerm({ term }: { term: { label: string; definition?: string } }) {
  if (!term.definition) return term.label
  return (
    <Tooltip content={term.definition}>
      <span tabIndex={0} className={styles.term}>
        {term.label}
      </span>
    </Tooltip>
  )
}
