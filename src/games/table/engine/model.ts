import * as z from 'zod'
import { MAX_METRICS, metricModelSchema, metricSchema } from '#core/metric-model'

/** `column` is the sheet's header. Letter case and punctuation do not count. */
const columnMetricSchema = metricSchema.safeExtend({ column: z.string().min(1) })

/** The headers that name a row. */
const identitySchema = z.looseObject({
  id: z.string().optional(),
  /** For sheets whose level numbers start again in each world. */
  world: z.string().optional(),
  name: z.string().optional(),
})

export const tableModelSchema = metricModelSchema.safeExtend({
  identity: identitySchema.optional(),
  metrics: z.array(columnMetricSchema).max(MAX_METRICS),
})

export type ColumnMetric = z.infer<typeof columnMetricSchema>
export type Identity = z.infer<typeof identitySchema>
export type TableModel = z.infer<typeof tableModelSchema>
