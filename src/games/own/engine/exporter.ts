import type { Exporter } from '#core/exporter'
import type { OwnModel } from './model'
import { writeSource } from './sources/write/source'

export const exporter: Exporter<OwnModel> = { source: writeSource }
