import { ArrowLeft, ArrowRight } from 'lucide-react'
import { useEffect, useRef } from 'react'
import pages from 'virtual:manual'
import { Link } from 'wouter'
import { groupBy } from '#core/group'
import { NotFound } from '../../components/NotFound'
import { LinkButton } from '../../kit/Button'
import { Row, Spacer } from '../../kit/Layout'
import { Page } from '../../kit/Page'
import { paths } from '../../routing/paths'
import { useRouteParams } from '../../routing/router'
import styles from './Manual.module.css'
import type { ManualPage, ManualSection } from './page'

export default function ManualScreen() {
  const { page: id, anchor } = useRouteParams<'page' | 'anchor'>()
  const at = id === undefined ? 0 : pages.findIndex((page) => page.id === id)
  const [previous, page, next] = [pages[at - 1], pages[at], pages[at + 1]]
  if (!page)
    return (
      <NotFound what="page in the manual">
        Look for it in <Link href={paths.manual()}>the manual’s contents</Link>.
      </NotFound>
    )
  return (
    <div className={styles.manual}>
      <Page title={page.title} parent={at > 0 ? { label: 'Manual', href: paths.manual() } : undefined}>
        <article key={page.id} className={styles.article}>
          {page.sections.map((section, nth) => (
            <Section key={nth} section={section} isOpen={anchor !== undefined && section.anchor === anchor} />
          ))}
        </article>
        <Row wrap className={styles.turn}>
          {previous && (
            <LinkButton href={paths.manual(previous.id)} icon={ArrowLeft}>
              {previous.title}
            </LinkButton>
          )}
          <Spacer />
          {next && (
            <LinkButton href={paths.manual(next.id)} icon={ArrowRight}>
              {next.title}
            </LinkButton>
          )}
        </Row>
      </Page>
      <Contents open={page} anchor={anchor} />
    </div>
  )
}

function Section({ section: { title, depth, html }, isOpen }: { section: ManualSection; isOpen: boolean }) {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    if (!isOpen) return
    // The shell scrolls to the top after a screen's own effects.
    const frame = requestAnimationFrame(() => {
      heading.current?.focus({ preventScroll: true })
      heading.current?.scrollIntoView()
    })
    return () => cancelAnimationFrame(frame)
  }, [isOpen])
  const Heading = depth === 2 ? 'h2' : 'h3'
  return (
    <>
      {depth > 1 && (
        <Heading ref={heading} tabIndex={-1}>
          {title}
        </Heading>
      )}
      {/* oxlint-disable-next-line react/no-danger -- The build made this from the manual, so it holds no user's text. */}
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </>
  )
}

function Contents({ open, anchor }: { open: ManualPage; anchor: string | undefined }) {
  return (
    <nav className={styles.contents} aria-label="Manual">
      {Array.from(
        groupBy(pages.slice(1), ({ group }) => group),
        ([group, listed]) => (
          <div key={group}>
            <div className={styles.group}>{group}</div>
            <ul>
              {listed.map((page) => (
                <li key={page.id}>
                  <Link href={paths.manual(page.id)} aria-current={page === open ? 'page' : undefined}>
                    {page.title}
                  </Link>
                  {page === open && <Headings page={page} anchor={anchor} />}
                </li>
              ))}
            </ul>
          </div>
        ),
      )}
      <a href="THIRD-PARTY-NOTICES.txt" target="_blank" rel="noreferrer">
        Third-party licences
      </a>
    </nav>
  )
}

function Headings({ page, anchor }: { page: ManualPage; anchor: string | undefined }) {
  const headings = page.sections.filter(({ depth }) => depth === 2)
  return (
    headings.length > 0 && (
      <ul className={styles.headings}>
        {headings.map((section) => (
          <li key={section.anchor}>
            <Link
              href={paths.manual(page.id, section.anchor)}
              aria-current={section.anchor === anchor ? 'location' : undefined}
            >
              {section.title}
            </Link>
          </li>
        ))}
      </ul>
    )
  )
}
