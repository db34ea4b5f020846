/** A fault that the operator can mend. Its message is one line with the cause and the fix. */
export class OperatorError extends Error {}
