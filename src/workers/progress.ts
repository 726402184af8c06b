/** A task may call this as often as it likes; the worker passes on only a few calls a second. */
export type Progress = (done: number, total: number) => void
