import { CircleAlert } from 'lucide-react'
import { Component, Suspense, type ReactNode } from 'react'
import { Button } from './Button'
import { EmptyState } from './Notice'
import { Loading } from './Progress'
import { toast } from './toast'

interface BoundaryProps {
  /** Begins a sentence: "This screen". */
  what: string
  /** A new value clears the error. */
  resetKey?: unknown
  /** For a part with no room of its own: it vanishes, and a toast says why. */
  quiet?: boolean
  children: ReactNode
}

interface BoundaryState {
  error?: string
  resetKey?: unknown
}

/** Keeps a part that is loading, or has crashed, from taking down what lies around it. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {}

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { error: error instanceof Error ? error.message : String(error) }
  }

  static getDerivedStateFromProps({ resetKey }: BoundaryProps, state: BoundaryState): BoundaryState | null {
    return resetKey === state.resetKey ? null : { resetKey, error: undefined }
  }

  override componentDidCatch(): void {
    if (this.props.quiet) toast(`${this.props.what} stopped working: ${this.state.error}`, { tone: 'error' })
  }

  override render(): ReactNode {
    const { what, quiet, children } = this.props
    if (this.state.error === undefined)
      return <Suspense fallback={!quiet && <Loading />}>{children}</Suspense>
    if (quiet) return null
    const actions = (
      <>
        <Button variant="primary" onClick={() => this.setState({ error: undefined })}>
          Try again
        </Button>
        <Button onClick={() => location.reload()}>Reload the studio</Button>
      </>
    )
    return (
      <div role="alert">
        <EmptyState icon={CircleAlert} title={`${what} stopped working`} actions={actions}>
          <p>Your project is untouched, and the rest of the studio still works.</p>
          <code>{this.state.error}</code>
        </EmptyState>
      </div>
    )
  }
}
