import clsx from 'clsx'
import { Link } from 'wouter'
import { useOfferedScreens } from '../catalogue/offers'
import { RAIL_GROUPS, railOf, type RailEntry, type Screen } from '../catalogue/screen'
import { Boundary } from '../kit/Boundary'
import { formatNumber } from '../kit/format'
import { firstSegment } from '../routing/paths'
import { usePath } from '../routing/router'
import styles from './Rail.module.css'

interface RailProps {
  /** The one that is open. */
  screen: Screen | undefined
  onNavigate?: () => void
}

export function Rail({ screen, onNavigate }: RailProps) {
  const path = usePath()
  const rail = railOf(useOfferedScreens(screen))
  const current =
    screen &&
    (screen.rail?.href ??
      screen.under ??
      rail.find(({ href }) => firstSegment(href) === firstSegment(path))?.href)
  return (
    <nav className={styles.rail} aria-label="Screens">
      {RAIL_GROUPS.map(({ id, title }) => {
        const entries = rail.filter(({ group }) => group === id)
        return (
          entries.length > 0 && (
            <div key={id} className={styles.group} data-group={id}>
              {title && <span className={clsx(styles.title, 'muted')}>{title}</span>}
              {entries.map(({ href, label, icon: Icon, useCount }) => (
                <Link
                  key={href}
                  href={href}
                  className={styles.link}
                  aria-current={href === current ? 'page' : undefined}
                  onClick={onNavigate}
                >
                  <Icon className="muted" />
                  <span className="truncate">{label}</span>
                  {useCount && (
                    <Boundary what={`The count beside ${label}`} resetKey={path} quiet>
                      <Count useCount={useCount} />
                    </Boundary>
                  )}
                </Link>
              ))}
            </div>
          )
        )
      })}
    </nav>
  )
}

function Count({ useCount }: Required<Pick<RailEntry, 'useCount'>>) {
  const count = useCount()
  return (
    count > 0 && <span className={clsx(styles.count, 'muted small numeric')}> {formatNumber(count)}</span>
  )
}
