export const PAYMENT_REASONS = ['ante', 'pass', 'corner', 'fine', 'hand', 'pot', 'win'] as const;
