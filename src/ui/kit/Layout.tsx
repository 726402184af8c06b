import clsx from 'clsx'
import {
  createContext,
  useContext,
  useId,
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
} from 'react'
import styles from './Layout.module.css'

type Gap = 0 | 1 | 2 | 3 | 4 | 5 | 6
type BoxProps = ComponentProps<'div'> & { gap?: Gap }

const space = (gap: Gap) => (gap === 0 ? 0 : `var(--space-${gap})`)

export function Stack({ gap = 3, className, style, ...rest }: BoxProps) {
  return <div className={clsx(styles.stack, className)} style={{ gap: space(gap), ...style }} {...rest} />
}

interface RowProps extends BoxProps {
  align?: CSSProperties['alignItems']
  justify?: CSSProperties['justifyContent']
  wrap?: boolean
}

export function Row({ gap = 2, align, justify, wrap, className, style, ...rest }: RowProps) {
  const layout = { gap: space(gap), alignItems: align, justifyContent: justify }
  return (
    <div
      className={clsx(styles.row, wrap && styles.wrap, className)}
      style={{ ...layout, ...style }}
      {...rest}
    />
  )
}

/** As many equal columns as fit, each at least `min` pixels wide. */
export function Grid({ gap = 4, min = 280, className, style, ...rest }: BoxProps & { min?: number }) {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${min}px, 100%), 1fr))`
  return (
    <div
      className={clsx(styles.grid, className)}
      style={{ gap: space(gap), gridTemplateColumns, ...style }}
      {...rest}
    />
  )
}

/** Pushes what follows it to the far end of a row. */
export function Spacer() {
  return <span className={styles.spacer} />
}

export function Toolbar({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Row wrap role="group" aria-label={label}>
      {children}
    </Row>
  )
}

interface SplitProps {
  inspector: ReactNode
  inspectorWidth?: number
  /** The inspector stays in view beside a long stage. */
  sticky?: boolean
  children: ReactNode
}

/** The stage, with an inspector beside it; below it where there is no room. */
export function Split({ inspector, inspectorWidth = 340, sticky, children }: SplitProps) {
  return (
    <Row wrap gap={4} align="stretch">
      <Stack gap={4} className={styles.stage}>
        {children}
      </Stack>
      <Stack
        gap={4}
        className={clsx(styles.inspector, sticky && styles.sticky)}
        style={{ flexBasis: inspectorWidth }}
      >
        {inspector}
      </Stack>
    </Row>
  )
}

/** Titles take their level from how deep they lie, so that the outline never skips one. */
export const HeadingLevel = createContext(2)

interface SectionProps {
  title?: ReactNode
  description?: ReactNode
  actions?: ReactNode
  className?: string
  children?: ReactNode
  /** A name by which the tour finds it. */
  'data-part'?: string
}

/** A titled group with no box around it. */
export function Section({ title, description, actions, className, children, ...data }: SectionProps) {
  const level = useContext(HeadingLevel)
  const Heading = `h${Math.min(level, 6)}` as 'h2'
  const titleId = useId()
  return (
    <div
      role={title ? 'group' : undefined}
      aria-labelledby={title ? titleId : undefined}
      className={clsx(styles.section, className)}
      {...data}
    >
      {(title || actions) && (
        <Row wrap align="flex-start" className={styles.head}>
          <div className={styles.titles}>
            {title && <Heading id={titleId}>{title}</Heading>}
            {description && <p className="muted small">{description}</p>}
          </div>
          {actions && (
            <Row wrap gap={1}>
              {actions}
            </Row>
          )}
        </Row>
      )}
      <HeadingLevel value={title ? level + 1 : level}>{children}</HeadingLevel>
    </div>
  )
}

/** A section on a card. `flush` lets a table or list run to its edges. */
export function Panel({ flush, className, ...rest }: SectionProps & { flush?: boolean }) {
  return <Section className={clsx(styles.panel, flush && styles.flush, className)} {...rest} />
}
