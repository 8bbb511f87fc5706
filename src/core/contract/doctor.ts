import type { Facts } from '../board/station-check';
import { call } from './call';

export const doctorCalls = {
  stationCheck: call().returns<Facts>(),
};
