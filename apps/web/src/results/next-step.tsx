export { NextStep } from '../people/next-step.tsx';
