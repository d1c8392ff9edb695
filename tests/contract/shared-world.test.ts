import { FORMATS } from '../../shared/formats/index.ts';
import { describeContract } from './suite.ts';

describeContract((mode) => !FORMATS[mode].worldPerSeat);
