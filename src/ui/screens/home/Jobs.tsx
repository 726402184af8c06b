import { ChevronRight, Gauge, Stamp, TrendingUp, Users, type LucideIcon } from 'lucide-react'
import { Link } from 'wouter'

import { openImport } from '../../projects/actions'
import { paths } from '../../shell/paths'
import styles from './Home.module.css'

interface Job {
  verb: string
  icon: LucideIcon
  aim: string
  links: ({ label: string } & ({ href: string } | { run: () => void }))[]
}

const JOBS: Job[] = [
  {
    verb: 'Measure',
    icon: Gauge,
    aim: 'A solver plays each level, and gives it a score and a tier.',
    links: [
      { label: 'Import', run: () => openImport() },
      { label: 'Browse', href: paths.library() },
      { label: 'Draw a level', href: paths.editor() },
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
    icon: TrendingUp,
    aim: 'Order the levels into a ramp that obeys your policy.',
    links: [
      { label: 'Arrange a track', href: paths.ramp() },
      { label: 'Fix problems', href: paths.problems },
    ],
  },
  {
    verb: 'Test',
    icon: Users,
    aim: 'Hold the ramp against real and simulated players.',
    links: [
      { label: 'Read playtests', href: paths.playtests() },
      { label: 'Simulate a child', href: '/simulator' },
    ],
  },
]

/** The studio's loop, with a way into each step. */
export function Jobs() {
  return (
    <ol className={styles.jobs} aria-label="The main jobs">
      {JOBS.map(({ verb, icon: Icon, aim, links }, step) => (
        <li key={verb}>
          {step > 0 && <ChevronRight className={styles.then} />}
          <h2>
            <Icon />
            {verb}
          </h2>
          <p>{aim}</p>
          <div>
            {links.map((link) =>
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
