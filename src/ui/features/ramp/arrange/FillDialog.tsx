export { FillDialog } from './ArrangeDialog'
