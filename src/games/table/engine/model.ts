import * as z from 'zod'
import { MAX_METRICS, metricModelSchema, metricSchema } from '#core/metric-model'

/** `column` is the sheet's header. Letter case and punctuation do not count. */
const columnMetricSchema = metricSchema.safeExtend({
  column: z.string().min(1),
  /** Values that stand for no limit, and so count as the top of the range. */
  noLimit: z.array(z.string()).optional(),
})

/** The headers that name a row. Several are joined with `+`. */
const identitySchema = z.looseObject({
  id: z.string().optional(),
  /** For sheets whose level numbers start again in each world. */
  world: z.string().optional(),
  name: z.string().optional(),
})

export const tableModelSchema = metricModelSchema.safeExtend({
  identity: identitySchema.optional(),
  /** By column, the order that a designer gave to its labels. */
  labels: z.record(z.string(), z.array(z.string())).optional(),
  metrics: z.array(columnMetricSchema).max(MAX_METRICS),
})

export type ColumnMetric = z.infer<typeof columnMetricSchema>
export type Identity = z.infer<typeof identitySchema>
export type TableModel = z.infer<typeof tableModelSchema>
