import { controlMessages } from '../../core/game/control-messages';
import type { SensorKind } from '../../core/game/controls';
import { digestOf } from '../../core/lab/recording';
import { useStore } from '../app/store';
import { useText } from '../app/text';
import { liveSensors, sensors } from '../sensors/hub';

/** "micro:bit 3F2A": the start of its digest tells one board from the next. */
export function useSensorName() {
  const kindName = useText(controlMessages);
  return ({ kind, sensor }: { kind: SensorKind; sensor: string }) =>
    kind === 'board' ? `${kindName(kind)} ${sensor.slice(0, 4)}` : kindName(kind);
}

export function useLiveSensors(): { id: string; name: string }[] {
  const nameOf = useSensorName();
  const ids = useStore(liveSensors);
  return ids.flatMap((id) => {
    const kind = sensors.live(-Infinity).find((sensor) => sensor.id === id)?.kind;
    return kind ? [{ id, name: nameOf({ kind, sensor: digestOf(id) }) }] : [];
  });
}
