import { create } from 'zustand'

export interface TourState {
  /** The id of the step. Absent until the sample has opened. */
  step?: string
  /** The project that is being shown. */
  sampleId?: string
  /** The user's own project, to open again afterwards. */
  returnTo?: string
}

const KEY = 'difficulty-studio:tour'

function stored(): TourState | undefined {
  try {
    const [step, sampleId, returnTo] = sessionStorage.getItem(KEY)?.split('\n') ?? []
    return step ? { step, sampleId, returnTo: returnTo || undefined } : undefined
  } catch {
    return undefined
  }
}

/** Kept for this tab only, and never in the project. */
export const useTour = create<{ tour?: TourState }>(() => ({ tour: stored() }))

export function setTour(tour: TourState | undefined): void {
  useTour.setState({ tour })
  try {
    sessionStorage.setItem(KEY, [tour?.step, tour?.sampleId, tour?.returnTo].join('\n'))
  } catch {
    // With storage blocked, a reload ends the tour.
  }
}

export function startTour(): void {
  setTour({ returnTo: useTour.getState().tour?.returnTo })
}
