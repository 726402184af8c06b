import { Link } from 'wouter'
import { evenlySpaced } from '#core/evenly-spaced'
import { standingOf } from '#project/standing'
import { ItemPicture } from '../../components/ItemPicture'
import { formatNumber } from '../../kit/format'
import { paths } from '../../routing/paths'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { listedItems } from '../../store/standings'
import styles from './Glimpse.module.css'

const MAX_SHOWN = 5

/** Pictures of a few of a game's items, evenly spaced from its first to its last. */
export default function Glimpse({ gameId }: { gameId: string }) {
  const project = useProject()
  const ratings = useRatings()
  const shown = evenlySpaced(listedItems(project, gameId), MAX_SHOWN)
  return (
    <ul className={styles.glimpse} aria-label="From first to last">
      {shown.map((item) => (
        <li key={item.id}>
          <Link href={paths.item(item)}>
            <div aria-hidden>
              <ItemPicture standing={standingOf(project, item, ratings(item))} />
            </div>
            <span className="truncate">{item.name || item.id}</span>{' '}
            <b className="numeric">{formatNumber(ratings(item)?.score)}</b>
          </Link>
        </li>
      ))}
    </ul>
  )
}
