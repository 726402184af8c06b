import { CurveChart } from '../../components/curve/CurveChart'
import { ProposalVerdict } from '../../components/ProposalVerdict'
import { Notice } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import type { TrackPlanState } from './useTrackPlan'

/** The track as it would be with the chosen items. */
export function TrackPreview({ planning: { latest, error, progress } }: { planning: TrackPlanState }) {
  const proposal = latest?.proposal
  if (error) return <Notice tone="error">{error}</Notice>
  if (!proposal) return <Progress label="Checking and ordering them" {...progress} />
  return (
    <>
      <ProposalVerdict proposal={proposal} />
      <CurveChart bare title="As proposed" height={190} ramp={proposal.after} findings={proposal.findings} />
    </>
  )
}
