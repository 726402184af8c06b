import { ChevronRight, Gauge, Stamp, TrendingUp, Users, type LucideIcon } from 'lucide-react'
import { Link } from 'wouter'
import { useOfferedScreens } from '../../catalogue/offers'
import { invitationsTo, type RailGroup } from '../../catalogue/screen'
import { openImport } from '../../routing/openImport'
import { paths } from '../../routing/paths'
import styles from './Jobs.module.css'

interface Job {
  verb: string
  icon: LucideIcon
  aim: string
  /** Whose screens may add links of their own. */
  group?: RailGroup
  links: ({ label: string } & ({ href: string } | { run: () => void }))[]
}

const JOBS: Job[] = [
  {
    verb: 'Measure',
    group: 'measure',
    icon: Gauge,
    aim: 'A solver plays each level, and gives it a score and a tier.',
    links: [
      { label: 'Import', run: () => openImport() },
      { label: 'Browse', href: paths.library() },
    ],
  },
  {
    verb: 'Review',
    icon: Stamp,
    aim: 'Where the score misleads, an override corrects it.',
    links: [
      { label: 'Open the queue', href: paths.review },
      { label: 'Tune the model', href: paths.model() },
    ],
  },
  {
    verb: 'Sequence',
    group: 'sequence',
    icon: TrendingUp,
    aim: 'Put the levels in an order that gets harder at the pace you want.',
    links: [
      { label: 'Arrange the levels', href: paths.ramp() },
      { label: 'Fix problems', href: paths.problems },
    ],
  },
  {
    verb: 'Test',
    group: 'test',
    icon: Users,
    aim: 'Check that order against real and simulated players.',
    links: [{ label: 'Read playtests', href: paths.playtests() }],
  },
]

/** The studio's loop, with a way into each step. */
export default function Jobs() {
  const screens = useOfferedScreens()
  return (
    <ol className={styles.jobs} aria-label="The main jobs">
      {JOBS.map(({ verb, icon: Icon, aim, group, links }, step) => (
        <li key={verb}>
          {step > 0 && <ChevronRight className={styles.then} />}
          <h2>
            <Icon />
            {verb}
          </h2>
          <p className="muted small">{aim}</p>
          <div>
            {[...links, ...(group ? invitationsTo(group, screens) : [])].map((link) =>
              'href' in link ? (
                <Link key={link.label} href={link.href}>
                  {link.label}
                </Link>
              ) : (
                <button key={link.label} type="button" onClick={link.run}>
                  {link.label}
                </button>
              ),
            )}
          </div>
        </li>
      ))}
    </ol>
  )
}
