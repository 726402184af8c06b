import pages from 'virtual:manual'
import { bestMatches, fold } from '../../components/search'
import { paths } from '../../routing/paths'

const MAX_RESULTS = 6

const parser = new DOMParser()
const entries = pages.flatMap((page) =>
  page.sections.map(({ anchor, title, html }) => ({
    title,
    page: anchor && page.title,
    href: paths.manual(page.id, anchor),
    heading: fold(`${title}\nhelp manual`),
    text: fold(`${page.title}\n${title}\n${parser.parseFromString(html, 'text/html').body.textContent}`),
  })),
)

/** The sections that have all the words: first in their heading, then as a phrase, then anywhere. */
export function searchManual(search: string): typeof entries {
  const inHeading = bestMatches(entries, ({ heading }) => heading, search, MAX_RESULTS)
  const mentions = ({ text }: { text: string }) => text.split(fold(search.trim())).length
  const inText = bestMatches(entries, ({ text }) => text, search, Infinity).sort(
    (a, b) => mentions(b) - mentions(a),
  )
  return [...new Set([...inHeading, ...inText])].slice(0, MAX_RESULTS)
}
