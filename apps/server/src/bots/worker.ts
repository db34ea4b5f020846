import { planTurn } from '@kings-corner/bots';
import workerpool from 'workerpool';

workerpool.worker({ planTurn });
