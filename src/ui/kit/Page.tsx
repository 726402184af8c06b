import clsx from 'clsx'
import { ChevronRight } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { Link } from 'wouter'
import { ChartSubject } from './charts/ChartSubject'
import { Row, Stack } from './Layout'
import styles from './Page.module.css'

interface PageProps {
  /** Also the title of the browser's tab. */
  title: string
  description?: ReactNode
  /** Beside the title, such as badges or a picker. */
  meta?: ReactNode
  actions?: ReactNode
  /** The screen that this one lies under. */
  parent?: { label: string; href: string }
  /** What its charts are about, such as a game and a level. By default, its parent and its title. */
  subject?: readonly (string | undefined)[]
  /** The body is exactly as tall as the window allows, for a child with `flex: 1` that scrolls by itself. */
  fill?: boolean
  children: ReactNode
}

export function Page({ title, description, meta, actions, parent, subject, fill, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · Difficulty Studio`
  }, [title])
  return (
    <Stack gap={4} className={clsx(styles.page, fill && styles.fill)}>
      <div className={styles.header}>
        <div className={styles.titles}>
          <Row wrap>
            {parent && (
              <Link href={parent.href} className={styles.parent}>
                <span className="truncate">{parent.label}</span>
                <ChevronRight />
              </Link>
            )}
            <h1>{title}</h1>
            {meta}
          </Row>
          {description && <div className={styles.description}>{description}</div>}
        </div>
        {actions && <Row wrap>{actions}</Row>}
      </div>
      <ChartSubject names={subject ?? [parent?.label, title]}>{children}</ChartSubject>
    </Stack>
  )
}
