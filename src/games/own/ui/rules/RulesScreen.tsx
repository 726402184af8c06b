import { Page } from '#ui/kit/Page'

export default function RulesScreen() {
  return <Page title="Rules">{null}</Page>
}
